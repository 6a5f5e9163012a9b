package rushlight.game;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.List;
import rushlight.rules.Lists;
import rushlight.rules.Viewer;
import rushlight.rules.Words;

/**
 * One step in the log. Only its standing ever changes.
 *
 * @param number its place in the log, which browsers never see, since a gap would betray a secret
 * @param key the key of the command that it came from
 * @param closes the sides whose earlier re-rolls it puts an end to
 * @param undid for an undo, the ids of the entries that it reversed
 */
public record Entry(
    long number,
    String id,
    String key,
    Nature nature,
    Standing standing,
    Order order,
    List<Face> faces,
    Effect effect,
    List<Words> lines,
    List<Closing> closes,
    List<String> undid) {

  /** Every open table holds its latest entries, so their lists are the smallest kind. */
  public Entry {
    faces = List.copyOf(faces);
    lines = Lists.each(lines, Words::shared);
    closes = List.copyOf(closes);
    undid = List.copyOf(undid);
  }

  public enum Nature {
    PLAY,
    EDIT,
    /** Depends on nothing: chat, a free roll, a payment. */
    TALK,
    UNDO
  }

  public enum Standing {
    STANDS,
    /** It stood when its campaign was exported, and can now only be read. */
    IMPORTED,
    UNDONE,
    REDONE,
    REROLLED,
    /** Played again after an earlier entry changed, with another outcome. */
    OVERTAKEN,
    /** No longer applied after an earlier entry changed. */
    DROPPED,
    /** A later entry says the same, so this one is not shown. */
    REPLACED
  }

  /** Why dice that were rolled before an entry can no longer be re-rolled. */
  public enum Closing {
    PARTY_ACTED,
    FOES_ACTED,
    TIME_PASSED
  }

  public boolean stands() {
    return standing == Standing.STANDS;
  }

  public boolean isChat() {
    return nature == Nature.TALK && faces.isEmpty() && effect.isEmpty();
  }

  /** Only the referee undoes a roll. A player may take back anything else of their own. */
  public boolean mayBeUndoneBy(Viewer by) {
    return stands() && nature != Nature.UNDO && !isChat() && (by.referee() || isTakenBackBy(by));
  }

  public boolean mayBeRedoneBy(Viewer by) {
    return stands() && nature == Nature.UNDO && (by.referee() || isTakenBackBy(by));
  }

  public boolean isSeenBy(Viewer viewer) {
    return lines.stream().anyMatch(line -> !line.readBy(viewer).isEmpty());
  }

  /** The die that a span of one of its lines shows. */
  public Face face(String name) {
    return faces.stream().filter(face -> face.name().equals(name)).findFirst().orElseThrow();
  }

  /** What browsers call one of its dice. */
  public String idOf(Face face) {
    return Ids.of(order.seed(), face.name());
  }

  /** Its first line as this seat reads it, in plain text. */
  String headline(Viewer viewer) {
    return lines.stream()
        .map(line -> line.readBy(viewer))
        .filter(spans -> !spans.isEmpty())
        .findFirst()
        .orElse(List.of())
        .stream()
        .map(span -> span.die() ? "[" + face(span.text()).value() + "]" : span.text())
        .collect(joining());
  }

  boolean dependsOn(Entry earlier) {
    // A tally blocks nothing, but it does need the thing that it is kept on.
    if (effect.talliesOnAnyMadeBy(earlier.effect) || earlier.effect.talliesOnAnyMadeBy(effect)) {
      return true;
    }
    return switch (nature) {
      case PLAY -> !Collections.disjoint(effect.involved(), earlier.effect.written());
      case EDIT -> effect.overlaps(earlier.effect);
      case TALK, UNDO -> false;
    };
  }

  Entry now(Standing other) {
    return new Entry(number, id, key, nature, other, order, faces, effect, lines, closes, undid);
  }

  private boolean isTakenBackBy(Viewer by) {
    return order.direct()
        && order.by().seat().equals(by.seat())
        && faces.isEmpty()
        && nature != Nature.TALK;
  }
}
