package rushlight.dice;

import java.util.List;

/** Puts brackets round a sum that is part of something larger. */
final class Brackets {
  private Brackets() {}

  static Roll around(Dice dice, Faces faces) {
    Roll roll = dice.roll(faces);
    return dice instanceof Dice.Sum
        ? Roll.together(List.of(Roll.sign("(", 0), roll, Roll.sign(")", 0)))
        : roll;
  }

  static String around(Dice dice) {
    return dice instanceof Dice.Sum ? "(" + dice + ")" : dice.toString();
  }
}
