package rushlight.view;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import rushlight.game.Command;
import rushlight.game.Entry;
import rushlight.game.Face;
import rushlight.game.Side;
import rushlight.rules.Inputs;
import rushlight.rules.Lists;
import rushlight.rules.Viewer;
import rushlight.rules.Words;

/** One entry as each seat reads it, with the buttons that the seat may press. */
final class EntryLines {
  private static final String REFEREE = "referee";
  private static final String ANYONE = "";

  private final Entry entry;
  private final Set<Side> open;

  /** The seats that may read it differently from other players. */
  private final List<String> personal;

  private final Map<String, Optional<Region>> drawn = new HashMap<>(4);

  /** {@code open} is the sides whose dice in it can still be re-rolled. */
  EntryLines(Entry entry, Set<Side> open) {
    this.entry = entry;
    this.open = open;
    Viewer author = entry.order().by();
    boolean hasButton = !author.referee() && !buttons(author).isEmpty();
    this.personal =
        Stream.concat(
                Stream.of(author.seat()).filter(seat -> hasButton),
                entry.lines().stream().map(Words::confidant))
            .filter(seat -> !seat.isEmpty())
            .toList();
  }

  Entry entry() {
    return entry;
  }

  boolean shows(Entry now, Set<Side> openNow) {
    return entry.standing() == now.standing() && open.equals(openNow);
  }

  Optional<Region> seenBy(Viewer by) {
    String seat = personal.contains(by.seat()) || by.isSpectator() ? by.seat() : ANYONE;
    return drawn.computeIfAbsent(
        by.referee() ? REFEREE : seat,
        reader -> view(by).map(view -> Region.of("entry-" + entry.id(), "play/entry", view)));
  }

  Optional<EntryView> view(Viewer by) {
    if (!entry.isSeenBy(by)) {
      return Optional.empty();
    }
    Set<String> cited = new HashSet<>(Set.of(""));
    List<EntryView.Line> lines =
        entry.lines().stream()
            .filter(
                line -> entry.standing() != Entry.Standing.REPLACED && !line.readBy(by).isEmpty())
            .map(line -> line(line, by, cited.add(line.rule())))
            .toList();
    // A free roll or a payment already names whoever made it.
    boolean signed =
        entry.order().direct() && (entry.isChat() || entry.nature() != Entry.Nature.TALK);
    EntryView view =
        new EntryView(
            signed ? entry.order().by().name() : "", kind(), struck(), lines, buttons(by));
    return Optional.of(view);
  }

  private EntryView.Line line(Words line, Viewer by, boolean cites) {
    List<EntryView.Span> spans =
        line.readBy(by).stream()
            .map(
                span ->
                    span.die()
                        ? new EntryView.Span("", die(span, by))
                        : new EntryView.Span(span.text(), null))
            .toList();
    EntryView.Cite cite =
        cites ? new EntryView.Cite(line.rule(), Rulebook.anchor(line.rule())) : null;
    return new EntryView.Line(Forms.word(line.tone()), line.secret(), spans, cite);
  }

  private EntryView.Die die(Words.Span span, Viewer by) {
    Face face = entry.face(span.text());
    String reroll =
        open.contains(face.side()) && !by.isSpectator()
            ? Forms.action(Command.REROLL, entry.id(), Inputs.of(Command.DIE, entry.idOf(face)))
            : null;
    return new EntryView.Die(face.sides(), face.value(), span.dropped(), face.real(), reroll);
  }

  private List<FormView> buttons(Viewer by) {
    if (entry.mayBeUndoneBy(by)) {
      return List.of(Forms.button("Undo", Command.UNDO, entry.id(), Inputs.NONE));
    }
    return Lists.when(
        entry.mayBeRedoneBy(by), () -> Forms.button("Redo", Command.REDO, entry.id(), Inputs.NONE));
  }

  private String kind() {
    if (entry.nature() == Entry.Nature.TALK) {
      return entry.isChat() ? "chat" : "play";
    }
    return Forms.word(entry.nature());
  }

  private String struck() {
    return switch (entry.standing()) {
      case STANDS, IMPORTED, REPLACED -> "";
      case UNDONE -> "undone";
      case REDONE -> "redone";
      case REROLLED -> "re-rolled";
      case OVERTAKEN -> "worked out again";
      case DROPPED -> "no longer applies";
    };
  }
}
