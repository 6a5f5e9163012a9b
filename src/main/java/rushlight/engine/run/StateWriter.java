package rushlight.engine.run;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Field;
import rushlight.engine.state.Kind;
import rushlight.engine.state.State;

/** Holds the state as one step changes it, and works out the step's {@link StateDelta}. */
final class StateWriter {
  private final State base;
  private final Set<String> touched = new LinkedHashSet<>();

  private final Set<String> tallyKeys = new HashSet<>();
  private State state;

  StateWriter(State base) {
    this.base = base;
    this.state = base;
  }

  State state() {
    return state;
  }

  <T> void set(String id, Field<T> field, T value) {
    Map<String, Object> values = state.values(id);
    Object stored = field.type().store(value);
    Object initial = field.type().store(field.initial());
    if (values.isEmpty() || stored.equals(values.getOrDefault(field.storedKey(), initial))) {
      return;
    }
    if (field.isTally()) {
      tallyKeys.add(field.storedKey());
    }
    touched.add(id);
    state = state.with(id, field.storedKey(), stored.equals(initial) ? null : stored);
  }

  void create(String id, Kind<?> kind, String name, String holder, int order) {
    Map<String, Object> values = new HashMap<>();
    values.put(State.KIND, kind.name());
    values.put(State.ORDER, order);
    values.put(Entity.NAME.key(), name);
    values.put(Entity.HOLDER.key(), holder);
    values.values().removeIf(""::equals);
    put(id, values);
  }

  void remove(String id) {
    put(id, Map.of());
  }

  Set<String> touched() {
    return touched;
  }

  /** The things that have changed, with whatever holds or held them. */
  Set<String> written() {
    Set<String> written = new LinkedHashSet<>();
    for (String id : touched) {
      if (isChanged(id)) {
        addWithHolders(base, id, written);
        addWithHolders(state, id, written);
      }
    }
    return written;
  }

  StateDelta effect() {
    return new StateDelta(
        touched.stream().map(this::change).filter(it -> !it.isEmpty()).toList(), tallies());
  }

  private void put(String id, Map<String, Object> values) {
    touched.add(id);
    state = state.with(id, values);
  }

  private boolean isChanged(String id) {
    return !base.values(id).equals(state.values(id))
        && (tallyKeys.isEmpty() || !change(id).isEmpty());
  }

  private StateDelta.Change change(String id) {
    return StateDelta.Change.between(id, untallied(base, id), untallied(state, id));
  }

  private Map<String, Object> untallied(State in, String id) {
    if (tallyKeys.isEmpty() || !lasted(id)) {
      return in.values(id);
    }
    Map<String, Object> values = new HashMap<>(in.values(id));
    values.keySet().removeAll(tallyKeys);
    return values;
  }

  private List<StateDelta.Tally> tallies() {
    return touched.stream()
        .filter(this::lasted)
        .flatMap(id -> tallyKeys.stream().map(key -> tally(id, key)))
        .filter(tally -> tally.amount() != 0)
        .toList();
  }

  private StateDelta.Tally tally(String id, String key) {
    int before = (Integer) base.values(id).getOrDefault(key, 0);
    return new StateDelta.Tally(id, key, (Integer) state.values(id).getOrDefault(key, 0) - before);
  }

  private boolean lasted(String id) {
    return !base.values(id).isEmpty() && !state.values(id).isEmpty();
  }

  private static void addWithHolders(State state, String id, Set<String> written) {
    written.add(id);
    if (state.values(id).get(Entity.HOLDER.key()) instanceof String holder) {
      addWithHolders(state, holder, written);
    }
  }
}
