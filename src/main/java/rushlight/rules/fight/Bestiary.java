package rushlight.rules.fight;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rushlight.rules.Inputs;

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

  private static final Pattern GAPS = Pattern.compile("[,\\s]{2,}|[,\\t\\n]");

  private final Map<String, Monster> byName = new HashMap<>();

  public Bestiary(List<Monster> monsters) {
    monsters.forEach(monster -> byName.put(plain(monster.name()), monster));
    // "Hydra" finds the first of the hydras.
    monsters.forEach(
        monster -> byName.putIfAbsent(plain(monster.name()).replaceAll(" \\(.*", ""), monster));
  }

  /** Those that came with the command, which are the referee's own, are looked at first. */
  public Optional<Monster> find(String name, Inputs inputs) {
    Map<String, Monster> own = new HashMap<>();
    MonsterText.attachedTo(inputs).forEach(monster -> own.put(plain(monster.name()), monster));
    return singulars(name).stream()
        .flatMap(singular -> Stream.ofNullable(own.getOrDefault(singular, shipped(singular))))
        .findFirst();
  }

  public Optional<Monster> find(String name) {
    return find(name, Inputs.NONE);
  }

  /** Adventures write "normal wolf" to tell it from the dire one. */
  private @Nullable Monster shipped(String name) {
    return byName.get(name.replaceFirst("^normal ", ""));
  }

  /** The plain names that something typed could stand for, the likeliest first. */
  public static List<String> singulars(String name) {
    String typed = plain(name);
    return PLURALS.stream()
        .filter(ending -> typed.endsWith(ending.get(0)))
        .map(ending -> typed.substring(0, typed.length() - ending.get(0).length()) + ending.get(1))
        .toList();
  }

  /** Without capitals or commas, which part one foe from the next in a list. */
  public static String plain(String name) {
    return GAPS.matcher(name).replaceAll(" ").strip().toLowerCase(Locale.ROOT);
  }
}
