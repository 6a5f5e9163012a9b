package rushlight.live;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import rushlight.campaign.StoredSize;
import rushlight.engine.run.Entry;
import rushlight.engine.run.Game;
import rushlight.engine.state.State;

/**
 * About how much of the heap a game takes. Measuring a whole game at every command is too slow, so
 * each estimate is worked out from the last. Immutable.
 */
final class HeapEstimate {
  static final HeapEstimate NONE = new HeapEstimate(State.of(Map.of()), List.of(), 0, 0);

  /**
   * What a typical campaign and thing take, with their views: read off heap dumps, and rounded up.
   */
  private static final long TABLE_BYTES = 110_000;

  private static final long THING_BYTES = 2_000;

  /** A thing or a log is also measured with these, and the larger figure counts. */
  private static final long VALUE_BYTES = 24;

  private static final long CHARACTER_BYTES = 2;

  private final State state;
  private final List<Entry> entries;
  private final long stateBytes;
  private final long logBytes;

  private HeapEstimate(State state, List<Entry> entries, long stateBytes, long logBytes) {
    this.state = state;
    this.entries = entries;
    this.stateBytes = stateBytes;
    this.logBytes = logBytes;
  }

  /** The most that a game is likely to take, before it is loaded. */
  static long estimate(StoredSize size) {
    return TABLE_BYTES + THING_BYTES * size.things() + CHARACTER_BYTES * size.characters();
  }

  long bytes() {
    return stateBytes + Math.max(TABLE_BYTES, logBytes);
  }

  HeapEstimate updatedTo(Game game) {
    long things = stateBytes;
    for (String id : game.state().changedSince(state)) {
      things += ofThing(game.state().values(id)) - ofThing(state.values(id));
    }
    List<Entry> later = game.log().entries();
    long log = logBytes + ofThoseOnlyIn(later, entries) - ofThoseOnlyIn(entries, later);
    return new HeapEstimate(game.state(), later, things, log);
  }

  private static long ofThing(Map<String, Object> values) {
    return values.isEmpty() ? 0 : Math.max(THING_BYTES, of(values));
  }

  @SuppressWarnings("ReferenceEquality") // An equal entry that is weighed again only costs time.
  private static long ofThoseOnlyIn(List<Entry> log, List<Entry> other) {
    long bytes = 0;
    for (Entry entry : log) {
      long place = other.isEmpty() ? -1 : entry.number() - other.get(0).number();
      if (place < 0 || place >= other.size() || other.get((int) place) != entry) {
        bytes += ofEntry(entry);
      }
    }
    return bytes;
  }

  private static long ofEntry(Entry entry) {
    return of(entry.order().command().inputs().typed())
        + sum(entry.effect().changes(), change -> of(change.before()) + of(change.after()))
        + sum(
            entry.lines(),
            line -> sum(line.message().flattened().toList(), span -> of(span.text())))
        + sum(entry.faces(), face -> of(face.name()));
  }

  private static long of(Object value) {
    if (value instanceof Map<?, ?> map) {
      return VALUE_BYTES
          + sum(map.entrySet(), it -> it.getKey().toString().length() + of(it.getValue()));
    }
    if (value instanceof List<?> list) {
      return VALUE_BYTES + sum(list, HeapEstimate::of);
    }
    return VALUE_BYTES + (value instanceof String text ? CHARACTER_BYTES * text.length() : 0);
  }

  private static <T> long sum(Collection<T> all, ToLongFunction<T> bytes) {
    long sum = 0;
    for (T each : all) {
      sum += bytes.applyAsLong(each);
    }
    return sum;
  }
}
