package rushlight.dice;

import java.util.List;
import rushlight.text.Message;

/** Dice divided by a number, and rounded to a whole one. */
public record Quotient(Dice dice, int divisor, boolean roundsUp) implements Dice {
  @Override
  public Roll roll(Faces faces) {
    Roll roll = Brackets.around(dice, faces);
    Message sign = Message.of(roundsUp ? "÷ {}, rounded up" : "÷ {}, rounded down", divisor);
    return Roll.together(List.of(roll, Roll.sign(sign, (int) of(roll.total()) - roll.total())));
  }

  long of(long total) {
    return roundsUp ? -Math.floorDiv(-total, divisor) : Math.floorDiv(total, divisor);
  }

  @Override
  public long highest() {
    return of(dice.highest());
  }

  @Override
  public long lowest() {
    return of(dice.lowest());
  }

  @Override
  public int size() {
    return dice.size();
  }

  @Override
  public String toString() {
    return Brackets.around(dice) + "/" + divisor + (roundsUp ? " round up" : "");
  }
}
