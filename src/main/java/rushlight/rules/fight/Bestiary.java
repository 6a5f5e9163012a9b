package rushlight.rules.fight;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Monsters by name, however a referee types it. */
public final class Bestiary {
  private static final List<List<String>> PLURALS =
      List.of(
          List.of("", ""),
          List.of("s", ""),
          List.of("es", ""),
          List.of("ies", "y"),
          List.of("ves", "f"),
          List.of("men", "man"));

  private final Map<String, Monster> byName = new HashMap<>();

  public Bestiary(List<Monster> monsters) {
    monsters.forEach(monster -> byName.put(plain(monster.name()), monster));
    // "Wolf" finds the normal wolf, and "hydra" the first of the hydras.
    monsters.forEach(
        monster ->
            byName.putIfAbsent(plain(monster.name()).replaceAll("^normal | \\(.*", ""), monster));
  }

  public Optional<Monster> find(String name) {
    String typed = plain(name);
    return PLURALS.stream()
        .filter(ending -> typed.endsWith(ending.get(0)))
        .map(ending -> typed.substring(0, typed.length() - ending.get(0).length()) + ending.get(1))
        .flatMap(singular -> Stream.ofNullable(byName.get(singular)))
        .findFirst();
  }

  private static String plain(String name) {
    return name.strip().replaceAll("\\s+", " ").toLowerCase(Locale.ROOT);
  }
}
