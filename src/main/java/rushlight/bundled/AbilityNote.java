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
  /** The notes for a monster's abilities. An ability with none is only flavour. */
  static List<AbilityNote> of(MonsterRow row, List<AbilityNote> all) {
    String name = row.name().toLowerCase(Locale.ROOT);
    return row.abilities().stream()
        .distinct()
        .flatMap(
            ability ->
                all.stream()
                    .filter(note -> note.ability.equals(ability) && name.contains(note.monster))
                    .max(Comparator.comparingInt(note -> note.monster.length()))
                    .stream())
        .toList();
  }
}
