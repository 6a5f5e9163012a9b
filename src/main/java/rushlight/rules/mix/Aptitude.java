package rushlight.rules.mix;

import java.util.Optional;
import java.util.function.ToIntFunction;
import rushlight.rules.Creature;
import rushlight.rules.Field;
import rushlight.rules.parts.odd.Score;
import rushlight.rules.table.Save;
import rushlight.rules.table.Vitals;

/**
 * One of a game's scores, as parts from other games see it.
 *
 * @param most its maximum, if it can be lost and regained
 * @param rating its worth on the scale of 3 to 18
 * @param rated that worth in words, such as "your maximum WIL"
 */
public record Aptitude(
    Save save,
    Field<Integer> field,
    Optional<Field<Integer>> most,
    ToIntFunction<Creature> rating,
    String rated) {

  public static Aptitude of(Score score) {
    return new Aptitude(
        score,
        score.now(),
        Optional.of(score.most()),
        who -> who.get(score.most()),
        "your maximum " + score.now().label());
  }

  /** What a caster pays from: the score itself if it can be spent, and otherwise HP. */
  public Field<Integer> pool() {
    return most.isPresent() ? field : Vitals.HP;
  }
}
