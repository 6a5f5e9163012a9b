package rushlight.bundled;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * A line of the abilities file.
 *
 * @param monster part of the name of those that it is true of, or empty for any other
 */
record AbilityNote(String ability, String monster, String text) {
  private static final List<AbilityNote> ALL =
      new DataFile("common/abilities.csv").rows(AbilityNote.class);

  /** An ability with no line is only flavour, and is left out. */
  static List<String> of(String monster, List<String> abilities) {
    String name = monster.toLowerCase(Locale.ROOT);
    return abilities.stream()
        .distinct()
        .flatMap(
            ability ->
                ALL.stream()
                    .filter(note -> note.ability.equals(ability) && name.contains(note.monster))
                    .max(Comparator.comparingInt(note -> note.monster.length()))
                    .stream())
        .map(AbilityNote::text)
        .toList();
  }
}
