package rushlight.game;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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

  Set<String> touched() {
    return touched;
  }

  /** To change a thing is to change its holders too, and any group that it joins or leaves. */
  Set<String> written() {
    Set<String> written = new LinkedHashSet<>();
    for (String id : touched) {
      if (isChanged(id)) {
        addWithHolders(base, id, written);
        addWithHolders(state, id, written);
        addGroups(id, written);
      }
    }
    return written;
  }

  Effect effect(Set<String> read) {
    Set<String> written = written();
    Set<String> involved = new LinkedHashSet<>(written);
    involved.addAll(ALWAYS_READ);
    involved.addAll(read);
    return new Effect(changes(), tallies(), List.copyOf(written), List.copyOf(involved));
  }

  private void put(String id, Map<String, Object> values) {
    touched.add(id);
    state = state.with(id, values);
  }

  private List<Effect.Change> changes() {
    return touched.stream()
        .filter(this::isChanged)
        .map(id -> new Effect.Change(id, differing(id, base, state), differing(id, state, base)))
        .toList();
  }

  private boolean isChanged(String id) {
    return !base.values(id).equals(state.values(id))
        && (tallyKeys.isEmpty()
            || !differing(id, base, state).isEmpty()
            || !differing(id, state, base).isEmpty());
  }

  /** The values that a thing has in one state and not in the other. */
  private Map<String, Object> differing(String id, State in, State notIn) {
    Map<String, Object> values = new HashMap<>();
    in.values(id).forEach(values::put);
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

  private void addGroups(String id, Set<String> written) {
    Object left = base.values(id).get(Group.MEMBER_OF.key());
    Object joined = state.values(id).get(Group.MEMBER_OF.key());
    if (!Objects.equals(left, joined)) {
      Stream.of(left, joined)
          .filter(Objects::nonNull)
          .forEach(group -> written.add(group.toString()));
    }
  }

  private static void addWithHolders(State state, String id, Set<String> written) {
    written.add(id);
    if (state.values(id).get(Entity.HOLDER.key()) instanceof String holder) {
      addWithHolders(state, holder, written);
    }
  }
}
