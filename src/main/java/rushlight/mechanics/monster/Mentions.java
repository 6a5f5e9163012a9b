package rushlight.mechanics.monster;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rushlight.engine.state.Lists;
import rushlight.engine.text.Quantity;
import rushlight.engine.text.Spelling;

/** Finds monsters' names in prose, such as a row of a wandering monster table. */
public final class Mentions {
  private static final int MOST_WORDS = 5;
  private static final Pattern WORD =
      Pattern.compile("\\(\\w{1,12}\\)|[\\p{L}\\p{M}][\\p{L}\\p{M}'’-]*+");

  /** "3 hungry, mangy " or "(1D4) ", but not the number in "3 sacks of " or "10 minutes, ". */
  private static final Pattern NUMBER_BEFORE =
      Pattern.compile(
          "(?i)(?<![\\w+-])\\(?("
              + Quantity.ANY
              + ")\\)?(?: ?[x×])? (?:(?!(?:of|and|or|with|the|an?|by|to|from|in|on|at|ft|feet|gp|sp|hp) )[\\p{L}-]++(?<![^su]s),? ){0,3}[*_]*$");

  /** "(6)", "×6" or "(hidden)". */
  private static final Pattern AFTER =
      Pattern.compile("(?i)[*_]*+((?: ?\\([^()]{1,40}\\)| ?[x×] ?" + Quantity.FIGURES + "){0,2})");

  private Mentions() {}

  /** As a list of foes. A plural with no number stays as it is, to be asked about. */
  public static FoeList in(String prose, Bestiary bestiary) {
    List<MatchResult> words = WORD.matcher(prose).results().toList();
    List<Headcount> found = new ArrayList<>();
    int read = 0;
    for (int i = 0; i < words.size(); i++) {
      int start = words.get(i).start();
      Optional<String> name =
          start < read ? Optional.empty() : nameAt(prose, words.subList(i, words.size()), bestiary);
      if (name.isPresent()) {
        int end = start + name.get().length();
        add(
            found,
            counted(prose.substring(read, start), name.get(), prose.substring(end), bestiary),
            bestiary);
        read = end;
      }
    }
    return new FoeList(bestiary, found);
  }

  /** A cheap filter for monsters' names: it accepts all that the texts mention, and a few more. */
  public static Predicate<String> mayBeIn(List<String> texts) {
    Set<String> typed = new HashSet<>();
    for (String text : texts) {
      String before = "";
      for (String word : Spelling.words(text)) {
        typed.addAll(List.of(word, before + word, word.replaceFirst("x\\d+$", "")));
        before = word;
      }
    }
    Set<String> keys = new HashSet<>();
    typed.forEach(word -> keys.addAll(Spelling.keys(word)));
    return name -> {
      List<String> words = Spelling.words(Spelling.withoutBrackets(name));
      return keys.containsAll(words) || keys.contains(String.join("", words));
    };
  }

  private static Optional<String> nameAt(String prose, List<MatchResult> words, Bestiary bestiary) {
    for (int size = Math.min(MOST_WORDS, words.size()); size > 0; size--) {
      String name = prose.substring(words.get(0).start(), words.get(size - 1).end());
      boolean runsOn =
          name.matches("(?is)the .*|.*[.;:!?].*")
              || (name.endsWith(")") && bestiary.isPlural(name));
      if (!runsOn && bestiary.knows(name)) {
        return Optional.of(name);
      }
    }
    return Optional.empty();
  }

  private static Headcount counted(String before, String name, String after, Bestiary bestiary) {
    Matcher number = NUMBER_BEFORE.matcher(before);
    Matcher remarks = AFTER.matcher(after);
    Headcount line =
        Headcount.read(name + (remarks.lookingAt() ? remarks.group(1) : ""), bestiary).named(name);
    line = before.matches("(?is).*\\bhidden .{0,12}") ? line.and(Headcount.Mark.HIDDEN) : line;
    String count =
        line.number().isEmpty() && number.find()
            ? Quantity.notation(number.group(1))
            : line.number();
    if (bestiary.isPlural(name) && count.isEmpty()) {
      return line;
    }
    String listed = bestiary.find(name).map(Monster::name).orElse(name);
    return line.named(listed).numbering(count.equals("1") ? "" : count);
  }

  /** Skips a repeat that has no number, as in "3 goblins arrive. The goblins sing." */
  private static void add(List<Headcount> found, Headcount line, Bestiary bestiary) {
    List<List<Monster>> earlier = Lists.each(found, it -> bestiary.called(it.name()));
    if (!line.number().isEmpty() || !earlier.contains(bestiary.called(line.name()))) {
      found.add(line);
    }
  }
}
