package rushlight.dice;

import java.util.List;

/** Dice or a number with a word that says where they come from: {@code d4[bless]}. */
public record LabelledDice(Dice dice, String label) implements Dice {
  @Override
  public Roll roll(Faces faces) {
    return Roll.together(List.of(Brackets.around(dice, faces), Roll.sign("(" + label + ")", 0)));
  }

  @Override
  public long highest() {
    return dice.highest();
  }

  @Override
  public long lowest() {
    return dice.lowest();
  }

  @Override
  public int size() {
    return dice.size();
  }

  @Override
  public String toString() {
    return Brackets.around(dice) + "[" + label + "]";
  }
}
