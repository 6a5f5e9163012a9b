package rushlight.mechanics.talk;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import rushlight.dice.Dice;
import rushlight.engine.api.Question;
import rushlight.engine.state.Field;
import rushlight.engine.things.Creature;

/**
 * A score that a typed roll can name, as in {@code d20+STR}.
 *
 * @param spellings its other names, besides the one that the table shows
 * @param bonus what this game adds to a roll for it, or nothing if it is only rolled against
 */
public record SheetScore(
    Field<Integer> field, List<String> spellings, Function<Creature, Optional<Dice>> bonus) {

  /** A score that adds nothing to a roll. */
  public static SheetScore rolledUnder(Field<Integer> field, String... spellings) {
    return new SheetScore(field, List.of(spellings), who -> Optional.empty());
  }

  /** Which scores has this game? */
  public record All() implements Question.Which<SheetScore> {}
}
