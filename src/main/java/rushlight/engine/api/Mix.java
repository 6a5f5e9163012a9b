package rushlight.engine.api;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import rushlight.engine.state.Field;
import rushlight.engine.state.Scene;

/**
 * Which parts a table has added to its game, or dropped from it. It is kept in the campaign's
 * options, and the {@link Rules} follow from it.
 *
 * @param choices by each part's id: on, off, or the answer to what the part asked
 */
public record Mix(Map<String, String> choices) {
  public static final String ON = "on";
  public static final String OFF = "off";
  public static final Field<List<String>> FIELD = Field.lines("mix.parts", "Parts");

  public static Mix of(Scene scene) {
    return of(scene.option(FIELD));
  }

  static Mix of(List<String> stored) {
    return new Mix(
        stored.stream()
            .map(line -> line.split("=", 2))
            .collect(Collectors.toUnmodifiableMap(it -> it[0], it -> it[1])));
  }

  /** Sorted, so that equal mixes are stored alike. */
  public List<String> stored() {
    return choices.entrySet().stream()
        .map(it -> it.getKey() + "=" + it.getValue())
        .sorted()
        .toList();
  }

  public boolean drops(String part) {
    return OFF.equals(choices.get(part));
  }

  /** The referee's choice for an added part, such as its score. Empty if it was not added. */
  public Optional<String> answer(String part) {
    return Optional.ofNullable(choices.get(part)).filter(choice -> !choice.equals(OFF));
  }

  public Mix with(String part, String choice) {
    Map<String, String> changed = new HashMap<>(choices);
    changed.put(part, choice);
    return new Mix(Map.copyOf(changed));
  }

  /** With no choice for this part, so that the game's default applies. */
  public Mix without(String part) {
    Map<String, String> changed = new HashMap<>(choices);
    changed.remove(part);
    return new Mix(Map.copyOf(changed));
  }
}
