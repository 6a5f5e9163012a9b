package rushlight.mechanics.saves;

import java.util.List;
import java.util.stream.Stream;
import rushlight.engine.api.Option;
import rushlight.engine.text.Labelled;

/** What a save is for, in so far as any rule cares. */
public enum Against implements Labelled {
  ANYTHING_ELSE,
  SPELL,
  POISON,
  FIRE_OR_LIGHTNING,
  INITIATIVE,
  CRITICAL_DAMAGE,
  MORALE;

  /** Those that a referee may name when calling for a roll. */
  static List<Option> dangers() {
    return Stream.of(ANYTHING_ELSE, SPELL, POISON, FIRE_OR_LIGHTNING)
        .map(danger -> new Option(danger.name(), danger.label()))
        .toList();
  }
}
