package rushlight.dice;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Where faces come from: chance, a script, an earlier roll or a player's own dice. */
@FunctionalInterface
public interface Faces {
  List<Die> cast(int count, int sides);

  /** Nameless dice, each with the face that is given for its number of sides. */
  static Faces each(IntUnaryOperator face) {
    return (count, sides) -> {
      List<Die> dice = new ArrayList<>(count);
      for (int i = 0; i < count; i++) {
        dice.add(new Die("", sides, face.applyAsInt(sides), false));
      }
      return dice;
    };
  }
}
