package rushlight.engine.run;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Field;
import rushlight.engine.state.Lists;
import rushlight.engine.state.State;

/** What an entry did to the state. It can be reversed, and applied again, without any rules. */
public record StateDelta(List<Change> changes, List<Tally> tallies) {
  public static final StateDelta NONE = new StateDelta(List.of(), List.of());

  public StateDelta {
    changes = List.copyOf(changes);
    tallies = List.copyOf(tallies);
  }

  /** The changed fields of one thing. A field that is on one side only is unset on the other. */
  public record Change(String thing, Map<String, Object> before, Map<String, Object> after) {
    public Change {
      before = Map.copyOf(before);
      after = Map.copyOf(after);
    }

    static Change between(String thing, Map<String, Object> before, Map<String, Object> after) {
      return new Change(thing, onlyIn(before, after), onlyIn(after, before));
    }

    private static Map<String, Object> onlyIn(Map<String, Object> one, Map<String, Object> other) {
      Map<String, Object> values = new HashMap<>();
      one.forEach(values::put);
      other.forEach(values::remove);
      return values;
    }

    boolean isEmpty() {
      return before.isEmpty() && after.isEmpty();
    }

    boolean creates() {
      return after.containsKey(State.KIND);
    }

    boolean removes() {
      return before.containsKey(State.KIND);
    }

    boolean touches(String key) {
      return before.containsKey(key) || after.containsKey(key);
    }

    private State apply(State state) {
      Map<String, Object> values = new HashMap<>(state.values(thing));
      values.keySet().removeAll(before.keySet());
      values.putAll(after);
      return state.with(thing, values);
    }
  }

  /** An amount added to a field that is counted, and so can be taken off again at any time. */
  public record Tally(String thing, String field, int amount) {
    boolean isOf(Entity owner, Field<?> counted) {
      return thing.equals(owner.id()) && field.equals(counted.storedKey());
    }

    private State apply(State state) {
      int sum = (Integer) state.values(thing).getOrDefault(field, 0) + amount;
      return state.with(thing, field, sum == 0 ? null : sum);
    }
  }

  public State apply(State state) {
    State applied = state;
    for (Tally tally : tallies) {
      applied = tally.apply(applied);
    }
    for (Change change : changes) {
      applied = change.apply(applied);
    }
    return applied;
  }

  public State reverse(State state) {
    return new StateDelta(
            Lists.each(changes, it -> new Change(it.thing, it.after, it.before)),
            Lists.each(tallies, it -> new Tally(it.thing, it.field, -it.amount)))
        .apply(state);
  }

  /** The effect that setting the same values has on another state. */
  StateDelta rebasedOn(State state) {
    State applied = new StateDelta(changes, List.of()).apply(state);
    return new StateDelta(
        changes.stream()
            .map(it -> Change.between(it.thing, state.values(it.thing), applied.values(it.thing)))
            .filter(it -> !it.isEmpty())
            .toList(),
        tallies);
  }

  /** Whether the state holds exactly the values that this delta replaces. */
  boolean fits(State state) {
    return equals(rebasedOn(state));
  }

  boolean isEmpty() {
    return changes.isEmpty() && tallies.isEmpty();
  }

  /** Whether it changes this field of any thing. */
  boolean touches(Field<?> field) {
    return changes.stream().anyMatch(it -> it.touches(field.storedKey()));
  }

  boolean touches(Entity thing, Field<?> field) {
    return changeOf(thing.id()).filter(it -> it.touches(field.storedKey())).isPresent()
        || tallies.stream().anyMatch(it -> it.isOf(thing, field));
  }

  Optional<Change> changeOf(String thing) {
    return changes.stream().filter(it -> it.thing.equals(thing)).findFirst();
  }

  public List<String> created() {
    return Lists.each(Lists.those(changes, Change::creates), Change::thing);
  }

  List<String> removed() {
    return Lists.each(Lists.those(changes, Change::removes), Change::thing);
  }

  int tallied(Entity thing, Field<Integer> field) {
    return tallies.stream().filter(tally -> tally.isOf(thing, field)).mapToInt(Tally::amount).sum();
  }
}
