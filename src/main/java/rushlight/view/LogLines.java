package rushlight.view;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import rushlight.game.Command;
import rushlight.game.Entry;
import rushlight.game.Face;
import rushlight.game.Game;
import rushlight.game.Log;
import rushlight.game.Side;
import rushlight.rules.Inputs;
import rushlight.rules.Lists;
import rushlight.rules.Viewer;
import rushlight.rules.Words;

/** The entries of a log that a seat may read, with the buttons that it may press. */
public final class LogLines {
  private final Log log;
  private final Map<Side, Set<Long>> open = new EnumMap<>(Side.class);
  private final Map<Reading, Optional<Region>> earlier;
  private final Map<Reading, Optional<Region>> drawn = new HashMap<>();

  /** Everything that the look of an entry depends on. The seat is named only where it matters. */
  private record Reading(
      long number,
      Entry.Standing standing,
      boolean referee,
      String seat,
      boolean party,
      boolean foes) {}

  public LogLines(Game game) {
    this(game, Map.of());
  }

  private LogLines(Game game, Map<Reading, Optional<Region>> earlier) {
    this.log = game.log();
    this.earlier = earlier;
    boolean sold = game.rules().rerollCurrency().isPresent();
    Stream.of(Side.values()).forEach(side -> open.put(side, sold ? log.openTo(side) : Set.of()));
  }

  LogLines next(Game game) {
    return new LogLines(game, drawn);
  }

  Region seenBy(Viewer by) {
    return stretch(log, by, "play/log");
  }

  /** A stretch from further back in the same log. */
  public Region earlier(Log stretch, Viewer by) {
    return stretch(stretch, by, "play/earlier");
  }

  private Region stretch(Log stretch, Viewer by, String template) {
    List<Region> entries = new ArrayList<>();
    stretch.entries().forEach(entry -> entry(entry, by).ifPresent(entries::add));
    String before =
        stretch.entries().stream()
            .findFirst()
            .filter(first -> first.number() > 1)
            .map(first -> "log?before=" + first.id())
            .orElse(null);
    return new Region("log", template, new LogView(before), entries);
  }

  private Optional<Region> entry(Entry entry, Viewer by) {
    boolean personal =
        entry.order().by().seat().equals(by.seat())
            || entry.lines().stream().anyMatch(line -> line.confidant().equals(by.seat()));
    Reading reading =
        new Reading(
            entry.number(),
            entry.standing(),
            by.referee(),
            personal ? by.seat() : "",
            isOpen(entry, Side.PARTY),
            isOpen(entry, Side.FOES));
    return drawn.computeIfAbsent(
        reading, it -> earlier.containsKey(it) ? earlier.get(it) : draw(entry, by));
  }

  private Optional<Region> draw(Entry entry, Viewer by) {
    if (!entry.isSeenBy(by)) {
      return Optional.empty();
    }
    List<EntryView.Line> lines =
        entry.lines().stream()
            .filter(
                line -> entry.standing() != Entry.Standing.REPLACED && !line.readBy(by).isEmpty())
            .map(line -> line(entry, line, by))
            .toList();
    // A free roll or a payment already names whoever made it.
    boolean signed =
        entry.order().direct() && (entry.isChat() || entry.nature() != Entry.Nature.TALK);
    String author = signed ? entry.order().by().name() : "";
    EntryView view = new EntryView(author, kind(entry), struck(entry), lines, buttons(entry, by));
    return Optional.of(Region.of("entry-" + entry.id(), "play/entry", view));
  }

  private EntryView.Line line(Entry entry, Words line, Viewer by) {
    List<EntryView.Span> spans =
        line.readBy(by).stream()
            .map(
                span ->
                    span.die()
                        ? new EntryView.Span("", die(entry, span))
                        : new EntryView.Span(span.text(), null))
            .toList();
    return new EntryView.Line(Forms.word(line.tone()), line.secret(), spans);
  }

  private EntryView.Die die(Entry entry, Words.Span span) {
    Face face = entry.face(span.text());
    String reroll =
        isOpen(entry, face.side())
            ? Forms.action(Command.REROLL, entry.id(), Inputs.of(Command.DIE, entry.idOf(face)))
            : null;
    return new EntryView.Die(face.sides(), face.value(), span.dropped(), face.real(), reroll);
  }

  private boolean isOpen(Entry entry, Side side) {
    return !entry.faces().isEmpty() && open.getOrDefault(side, Set.of()).contains(entry.number());
  }

  private static List<FormView> buttons(Entry entry, Viewer by) {
    if (entry.mayBeUndoneBy(by)) {
      return List.of(Forms.button("Undo", Command.UNDO, entry.id(), Inputs.NONE));
    }
    return Lists.when(
        entry.mayBeRedoneBy(by), () -> Forms.button("Redo", Command.REDO, entry.id(), Inputs.NONE));
  }

  private static String kind(Entry entry) {
    if (entry.nature() == Entry.Nature.TALK) {
      return entry.isChat() ? "chat" : "play";
    }
    return Forms.word(entry.nature());
  }

  private static String struck(Entry entry) {
    return switch (entry.standing()) {
      case STANDS, REPLACED -> "";
      case UNDONE -> "undone";
      case REDONE -> "redone";
      case REROLLED -> "re-rolled";
      case OVERTAKEN -> "worked out again";
      case DROPPED -> "no longer applies";
    };
  }
}
