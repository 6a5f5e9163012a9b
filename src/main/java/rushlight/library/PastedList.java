package rushlight.library;

import java.util.List;
import java.util.function.UnaryOperator;
import rushlight.engine.api.ConfirmationNeeded;
import rushlight.engine.api.Option;
import rushlight.engine.state.Lists;
import rushlight.engine.text.ListEntry;
import rushlight.mechanics.monster.Bestiary;
import rushlight.mechanics.monster.FoeList;
import rushlight.mechanics.monster.Foes;
import rushlight.mechanics.monster.Headcount;

/**
 * A list of foes with a stat line in it, such as "2 Bandits (4 HP, 12 STR, sword d6) and a wolf".
 *
 * @param before what was typed before the stat line, with its last separator
 * @param after the same for what follows it
 */
record PastedList(String before, PastedLine line, String after) {
  static PastedList read(String typed, Bestiary bestiary) {
    PastedLine whole = PastedLine.read(typed, bestiary).orElseThrow();
    return new Splitter(ListEntry.split(typed), bestiary).split(whole);
  }

  /** The list, with a name in place of the stat line. */
  String with(Headcount foes) {
    return before + foes + after;
  }

  /**
   * Asks about the other foes here, since an answer that the rules gave would drop the stat line.
   */
  void checkOthers(Bestiary bestiary) {
    check(before, bestiary, corrected -> corrected + ", " + line.typed() + after);
    check(after, bestiary, corrected -> before + line.typed() + ", " + corrected);
  }

  private static void check(String others, Bestiary bestiary, UnaryOperator<String> whole) {
    FoeList list = FoeList.read(others, bestiary);
    if (list.lines().isEmpty()) {
      return;
    }
    try {
      list.settle(Foes.WHAT);
    } catch (ConfirmationNeeded asked) {
      throw ConfirmationNeeded.correcting(
          Foes.WHAT,
          asked.question(),
          asked.details(),
          Lists.each(asked.answers(), it -> new Option(whole.apply(it.value()), it.label())));
    }
  }

  /** A stat line has commas of its own, so other foes are taken from the two ends of the list. */
  private record Splitter(List<ListEntry> entries, Bestiary bestiary) {
    PastedList split(PastedLine whole) {
      int from = 0;
      int to = entries.size();
      while (to > 1 && endsWithAFoe(to)) {
        to--;
      }
      while (from < to - 1 && !bestiary.knows(whole.foes().name()) && startsWithAFoe(from)) {
        from++;
      }
      if (from == 0 && to == entries.size()) {
        return new PastedList("", whole, "");
      }
      String before = text(0, from) + entries.get(from).separator();
      String after =
          to == entries.size() ? "" : entries.get(to).separator() + text(to, entries.size());
      return PastedLine.read(text(from, to), bestiary)
          .filter(line -> line.block().stats().equals(whole.block().stats()))
          .map(line -> new PastedList(before, line, after))
          .orElse(new PastedList("", whole, ""));
    }

    /** One that is known, or else a number of them, as in "bite (d6) and 2 gobilns". */
    private boolean endsWithAFoe(int to) {
      ListEntry last = entries.get(to - 1);
      return isKnown(last)
          || (last.followsAWord()
              && last.text().matches("\\d\\S* [\\p{L} ]+")
              && entries.get(to - 2).text().endsWith(")"));
    }

    /** Not the name in "Goblin, HD 1", nor half of the one in "Wolf, Winter: HD 6". */
    private boolean startsWithAFoe(int from) {
      ListEntry next = entries.get(from + 1);
      return isKnown(entries.get(from))
          && (isKnown(next)
              || next.followsAWord()
              || isCounted(entries.get(from))
              || isCounted(next))
          && PastedLine.isNamed(text(from + 1, entries.size()));
    }

    private boolean isKnown(ListEntry entry) {
      Headcount foes = Headcount.read(entry.text(), bestiary);
      return foes.is(Headcount.Mark.NEW) || bestiary.knows(foes.name());
    }

    private boolean isCounted(ListEntry entry) {
      return !Headcount.read(entry.text(), bestiary).number().isEmpty();
    }

    private String text(int from, int to) {
      return entries.subList(from, to).stream()
          .reduce(ListEntry::joinedTo)
          .map(ListEntry::text)
          .orElse("");
    }
  }
}
