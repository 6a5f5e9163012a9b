package rushlight.game;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import rushlight.rules.Alike;
import rushlight.rules.Entity;
import rushlight.rules.Field;
import rushlight.rules.State;

/**
 * What an entry did to the state, and what it hung on.
 *
 * @param written the things that it changed, with their holders
 * @param involved those, and the things that it only read
 */
public record Effect(
    List<Change> changes, List<Tally> tallies, List<String> written, List<String> involved) {
  public static final Effect NONE = new Effect(List.of(), List.of(), List.of(), List.of());

  public Effect {
    changes = List.copyOf(changes);
    tallies = List.copyOf(tallies);
    written = List.copyOf(written.stream().map(Alike::of).toList());
    involved = Alike.of(involved.stream().map(Alike::of).toList());
  }

  /** The changed fields of one thing. A field that is on one side only is unset on the other. */
  public record Change(String thing, Map<String, Object> before, Map<String, Object> after) {
    public Change {
      before = Map.copyOf(before);
      after = Map.copyOf(after);
    }

    boolean touches(String key) {
      return before.containsKey(key) || after.containsKey(key);
    }

    boolean overlaps(Change earlier) {
      return thing.equals(earlier.thing)
          && (earlier.touches(State.KIND)
              || Stream.concat(before.keySet().stream(), after.keySet().stream())
                  .anyMatch(earlier::touches));
    }

    State reverse(State state) {
      Map<String, Object> values = new HashMap<>(state.values(thing));
      values.keySet().removeAll(after.keySet());
      values.putAll(before);
      return state.with(thing, values);
    }
  }

  /** An amount added to a field that is counted, and so can be taken off again at any time. */
  public record Tally(String thing, String field, int amount) {
    boolean isOf(Entity owner, Field<?> counted) {
      return thing.equals(owner.id()) && field.equals(counted.storedKey());
    }

    State reverse(State state) {
      Map<String, Object> values = new HashMap<>(state.values(thing));
      values.put(field, (Integer) values.getOrDefault(field, 0) - amount);
      values.remove(field, 0);
      return state.with(thing, values);
    }
  }

  boolean isEmpty() {
    return changes.isEmpty() && tallies.isEmpty();
  }

  boolean touches(Entity thing, Field<?> field) {
    return changes.stream()
            .anyMatch(it -> it.thing.equals(thing.id()) && it.touches(field.storedKey()))
        || tallies.stream().anyMatch(it -> it.isOf(thing, field));
  }

  /** Whether it counts anything on a thing that the other makes or removes. */
  boolean talliesOnAnyMadeBy(Effect other) {
    return tallies.stream()
        .anyMatch(
            tally ->
                other.changes.stream()
                    .anyMatch(it -> it.thing.equals(tally.thing) && it.touches(State.KIND)));
  }

  /** Whether it would be left unsound, were an earlier one reversed from under it. */
  boolean restsOn(Effect earlier) {
    return overlaps(earlier)
        || places(earlier.written)
        || earlier.places(involved)
        || talliesOnAnyMadeBy(earlier)
        || earlier.talliesOnAnyMadeBy(this);
  }

  /** Whether it changes a value that an earlier one changed. */
  boolean overlaps(Effect earlier) {
    return changes.stream().anyMatch(it -> earlier.changes.stream().anyMatch(it::overlaps));
  }

  /** Whether it makes, moves or removes any of these things. */
  private boolean places(List<String> things) {
    return changes.stream()
        .filter(it -> it.touches(State.KIND) || it.touches(Entity.HOLDER.key()))
        .anyMatch(it -> things.contains(it.thing));
  }

  int tallied(Entity thing, Field<Integer> field) {
    return tallies.stream().filter(tally -> tally.isOf(thing, field)).mapToInt(Tally::amount).sum();
  }

  public State reverse(State state) {
    State reversed = state;
    for (Tally tally : tallies) {
      reversed = tally.reverse(reversed);
    }
    for (Change change : changes) {
      reversed = change.reverse(reversed);
    }
    return reversed;
  }
}
