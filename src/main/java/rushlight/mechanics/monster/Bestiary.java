package rushlight.mechanics.monster;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rushlight.engine.api.Inputs;
import rushlight.engine.text.Spelling;

/** Monsters by name, however a referee types it. Immutable. */
public final class Bestiary {
  private static final Pattern GAPS = Pattern.compile("[,\\s]{2,}|[,\\t\\n]");

  private final List<Monster> monsters;
  private final Map<String, Monster> byKey = new HashMap<>();

  /** Those with a bracket after their names, such as the hydras, by what comes before it. */
  private final Map<String, List<Monster>> variants;

  /** Of two with the same name, the later is found. */
  public Bestiary(List<Monster> monsters) {
    this.monsters = monsters;
    monsters.forEach(monster -> byKey.put(Spelling.key(monster.name()), monster));
    variants =
        monsters.stream()
            .filter(monster -> !monster.shortName().equals(monster.name()))
            .collect(Collectors.groupingBy(monster -> Spelling.key(monster.shortName())));
  }

  /** With more monsters, which take the place of any of the same name. */
  public Bestiary with(List<Monster> more) {
    return more.isEmpty()
        ? this
        : new Bestiary(Stream.concat(monsters.stream(), more.stream()).toList());
  }

  /** With the referee's own monsters, which came with the command. */
  public Bestiary with(Inputs inputs) {
    return with(MonsterText.attachedTo(inputs));
  }

  /** The one monster that a name stands for. */
  public Optional<Monster> find(String name) {
    List<Monster> found = called(name);
    return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
  }

  /** All that a name could stand for: several for "hydra", and one for "hydra (7)". */
  List<Monster> called(String name) {
    return spellings(name)
        .flatMap(spelling -> Spelling.keys(spelling).stream())
        .map(this::withKey)
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  public boolean knows(String name) {
    return !called(name).isEmpty();
  }

  /** Whether it is a monster's name only when it is read as a plural. */
  boolean isPlural(String name) {
    return knows(name) && spellings(name).allMatch(it -> withKey(Spelling.key(it)).isEmpty());
  }

  List<String> nearest(String name) {
    return Spelling.nearest(name, monsters.stream().map(Monster::name).toList());
  }

  /** Without capitals or commas, for searching and sorting. */
  public static String plain(String name) {
    return GAPS.matcher(name).replaceAll(" ").strip().toLowerCase(Locale.ROOT);
  }

  private List<Monster> withKey(String key) {
    Monster monster = byKey.get(key);
    return monster == null ? variants.getOrDefault(key, List.of()) : List.of(monster);
  }

  /**
   * Adventures write "normal wolf" to tell it from the dire one, and indexes write "Rat, Giant".
   */
  private static Stream<String> spellings(String name) {
    int comma = name.indexOf(',');
    return Stream.of(
            name,
            name.replaceFirst("(?i)^(normal|the) ", ""),
            comma < 0 ? name : name.substring(comma + 1) + " " + name.substring(0, comma))
        .distinct();
  }
}
