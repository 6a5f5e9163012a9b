package rushlight.dice;

import java.util.List;

/** Where faces come from: chance, a script, an earlier roll or a player's own dice. */
@FunctionalInterface
public interface Faces {
  List<Die> cast(int count, int sides);
}
