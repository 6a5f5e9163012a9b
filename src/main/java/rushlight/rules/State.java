package rushlight.rules;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Everything stored about one game: each thing's plain values, by its id. Immutable. */
public final class State {
  /** A thing exists while it has this key. */
  public static final String KIND = "kind";

  /** Things are listed in the order in which they were made. */
  public static final String ORDER = "order";

  /** Stand for the list of all things of a kind, and of all that a thing holds. */
  static final String ALL = "*all";

  static final String HELD = "*held";

  /** Stands for the list of seats. */
  static final String SEATS = "*seats";

  private static final List<String> FIXTURES =
      Stream.of(
              Party.KIND,
              Fight.KIND,
              Clock.KIND,
              Options.KIND,
              Folio.KIND,
              Prep.ENCOUNTERS,
              Prep.TABLES,
              Prep.NOTES)
          .map(Kind::name)
          .toList();

  private final Map<String, Map<String, Object>> things;
  private final List<Option> seats;
  private @Nullable Index index;

  private State(
      Map<String, Map<String, Object>> things, List<Option> seats, @Nullable Index index) {
    this.things = things;
    this.seats = seats;
    this.index = index;
  }

  /** The stored things, and the few that every game has one of. */
  public static State of(Map<String, Map<String, Object>> stored) {
    Map<String, Map<String, Object>> things = new HashMap<>();
    FIXTURES.forEach(id -> things.put(id, Map.of(KIND, id)));
    stored.forEach((id, values) -> things.put(id, Map.copyOf(values)));
    return new State(things, List.of(), null);
  }

  public Map<String, Map<String, Object>> things() {
    return Collections.unmodifiableMap(things);
  }

  /** A thing's values, which are empty if there is no such thing. */
  public Map<String, Object> values(String id) {
    return things.getOrDefault(id, Map.of());
  }

  /** This state with one thing's values replaced. Values with no kind remove it. */
  public State with(String id, Map<String, Object> values) {
    Map<String, Map<String, Object>> changed = new HashMap<>(things);
    if (values.containsKey(KIND)) {
      changed.put(id, Map.copyOf(values));
    } else {
      changed.remove(id);
    }
    boolean stays = isPlacedAlike(values(id), values);
    return new State(changed, seats, stays ? index : null);
  }

  /** This state at a table with these players. They are told to it, and are not stored with it. */
  public State seating(List<Option> players) {
    return new State(things, players, index);
  }

  List<Option> seats() {
    return seats;
  }

  /** The ids of the things that have been made, changed or removed since an earlier state. */
  public List<String> changedSince(State earlier) {
    return Stream.concat(
            things.keySet().stream().filter(id -> !values(id).equals(earlier.values(id))),
            earlier.things.keySet().stream().filter(id -> !things.containsKey(id)))
        .toList();
  }

  /** Names each value, and each list, that differs from an earlier state's. */
  public void differences(State earlier, BiConsumer<String, String> differs) {
    if (!seats.equals(earlier.seats)) {
      differs.accept("", SEATS);
    }
    for (String id : changedSince(earlier)) {
      Map<String, Object> before = earlier.values(id);
      Map<String, Object> after = values(id);
      boolean moved = !isPlacedAlike(before, after);
      for (Map<String, Object> values : List.of(before, after)) {
        values.keySet().stream()
            .filter(key -> !Objects.equals(before.get(key), after.get(key)))
            .forEach(key -> differs.accept(id, key));
        if (moved) {
          differs.accept(values.getOrDefault(KIND, "").toString(), ALL);
          differs.accept(values.getOrDefault(Entity.HOLDER.key(), "").toString(), HELD);
        }
      }
    }
  }

  public int nextOrder() {
    return things.values().stream().mapToInt(State::order).max().orElse(0) + 1;
  }

  List<String> ofKind(String kind) {
    return index().byKind.getOrDefault(kind, List.of());
  }

  List<String> heldBy(String holder) {
    return index().byHolder.getOrDefault(holder, List.of());
  }

  private static boolean isPlacedAlike(Map<String, Object> one, Map<String, Object> other) {
    return Objects.equals(one.get(KIND), other.get(KIND))
        && Objects.equals(one.get(ORDER), other.get(ORDER))
        && Objects.equals(one.get(Entity.HOLDER.key()), other.get(Entity.HOLDER.key()));
  }

  private static int order(Map<String, Object> values) {
    return (Integer) values.getOrDefault(ORDER, 0);
  }

  // Two threads may both build it; they build equal ones.
  private Index index() {
    Index built = index;
    if (built == null) {
      Comparator<String> byOrder = Comparator.comparingInt(id -> order(values(id)));
      List<String> ids =
          things.keySet().stream().sorted(byOrder.thenComparing(String::compareTo)).toList();
      built = new Index(grouped(ids, KIND), grouped(ids, Entity.HOLDER.key()));
      index = built;
    }
    return built;
  }

  private Map<Object, List<String>> grouped(List<String> ids, String key) {
    return ids.stream().collect(Collectors.groupingBy(id -> values(id).getOrDefault(key, "")));
  }

  private record Index(Map<Object, List<String>> byKind, Map<Object, List<String>> byHolder) {}
}
