package rushlight.game;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import rushlight.rules.Clock;
import rushlight.rules.Entity;
import rushlight.rules.Field;
import rushlight.rules.Fight;
import rushlight.rules.Group;
import rushlight.rules.Kind;
import rushlight.rules.Options;
import rushlight.rules.State;

/** The state as one step has changed it, and the effect that this comes to. */
final class Writes {
  /** Every rule may hang on these without saying so. */
  private static final List<String> ALWAYS_READ =
      List.of(Fight.KIND.name(), Clock.KIND.name(), Options.KIND.name());

  private final State base;
  private final Set<String> touched = new LinkedHashSet<>();
  private final Set<String> read = new LinkedHashSet<>(ALWAYS_READ);
  private final Set<String> tallyKeys = new HashSet<>();
  private State state;

  Writes(State base) {
    this.base = base;
    this.state = base;
  }

  State state() {
    return state;
  }

  <T> void set(String id, Field<T> field, T value) {
    Map<String, Object> values = new HashMap<>(state.values(id));
    Object stored = field.type().store(value);
    Object initial = field.type().store(field.initial());
    if (values.isEmpty() || stored.equals(values.getOrDefault(field.storedKey(), initial))) {
      return;
    }
    values.put(field.storedKey(), stored);
    values.remove(field.storedKey(), initial);
    if (field.isTally()) {
      tallyKeys.add(field.storedKey());
    }
    put(id, values);
  }

  void create(String id, Kind<?> kind, String name, String holder) {
    Map<String, Object> values = new HashMap<>();
    values.put(State.KIND, kind.name());
    values.put(State.ORDER, state.nextOrder());
    values.put(Entity.NAME.key(), name);
    values.put(Entity.HOLDER.key(), holder);
    values.values().removeIf(""::equals);
    put(id, values);
  }

  void remove(String id) {
    put(id, Map.of());
  }

  void read(String id) {
    read.add(id);
  }

  List<String> written() {
    return written(changes());
  }

  Effect effect() {
    List<Effect.Change> changes = changes();
    List<String> written = written(changes);
    List<String> involved = Stream.concat(written.stream(), read.stream()).distinct().toList();
    return new Effect(changes, tallies(), written, involved);
  }

  private void put(String id, Map<String, Object> values) {
    touched.add(id);
    state = state.with(id, values);
  }

  private List<Effect.Change> changes() {
    return touched.stream()
        .map(id -> new Effect.Change(id, differing(id, base, state), differing(id, state, base)))
        .filter(change -> !change.before().isEmpty() || !change.after().isEmpty())
        .toList();
  }

  /** The values that a thing has in one state and not in the other. */
  private Map<String, Object> differing(String id, State in, State notIn) {
    Map<String, Object> values = new HashMap<>(in.values(id));
    notIn.values(id).forEach(values::remove);
    if (lasted(id)) {
      values.keySet().removeAll(tallyKeys);
    }
    return Map.copyOf(values);
  }

  private List<Effect.Tally> tallies() {
    return touched.stream()
        .filter(this::lasted)
        .flatMap(id -> tallyKeys.stream().map(key -> tally(id, key)))
        .filter(tally -> tally.amount() != 0)
        .toList();
  }

  private Effect.Tally tally(String id, String key) {
    int before = (Integer) base.values(id).getOrDefault(key, 0);
    return new Effect.Tally(id, key, (Integer) state.values(id).getOrDefault(key, 0) - before);
  }

  private boolean lasted(String id) {
    return !base.values(id).isEmpty() && !state.values(id).isEmpty();
  }

  /** To change a thing is to change its holders too, and any group that it joins or leaves. */
  private List<String> written(List<Effect.Change> changes) {
    Set<String> written = new LinkedHashSet<>();
    for (Effect.Change change : changes) {
      Stream.of(base, state).flatMap(it -> withHolders(it, change.thing())).forEach(written::add);
      Stream.of(change.before(), change.after())
          .flatMap(values -> Stream.ofNullable(values.get(Group.MEMBER_OF.key())))
          .forEach(group -> written.add(group.toString()));
    }
    return List.copyOf(written);
  }

  private static Stream<String> withHolders(State state, String id) {
    return Stream.iterate(
        id,
        each -> !each.isEmpty(),
        each -> state.values(each).getOrDefault(Entity.HOLDER.key(), "").toString());
  }
}
