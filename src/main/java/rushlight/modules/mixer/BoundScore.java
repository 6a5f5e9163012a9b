package rushlight.modules.mixer;

import java.util.Optional;
import java.util.function.ToIntFunction;
import rushlight.engine.state.Field;
import rushlight.engine.things.Creature;
import rushlight.mechanics.creature.Vitals;
import rushlight.mechanics.saves.Save;
import rushlight.modules.odd.Score;
import rushlight.text.Message;

/**
 * One of a game's scores, as modules from other games see it.
 *
 * @param most its maximum, if it can be lost and regained
 * @param rating its worth on the scale of 3 to 18
 * @param rated that worth in words, such as "your maximum WIL"
 */
public record BoundScore(
    Save save,
    Field<Integer> field,
    Optional<Field<Integer>> most,
    ToIntFunction<Creature> rating,
    Message rated) {

  public static BoundScore of(Score score) {
    return new BoundScore(
        score,
        score.now(),
        Optional.of(score.most()),
        who -> who.get(score.most()),
        Message.of("your maximum {}", score.now().label()));
  }

  /** What a caster pays from: the score itself if it can be spent, and otherwise HP. */
  public Field<Integer> pool() {
    return most.isPresent() ? field : Vitals.HP;
  }
}
