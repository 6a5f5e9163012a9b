package rushlight.engine.run;

import java.util.random.RandomGenerator;

/** The only randomness that a game has, which is handed to it. */
public interface RandomSource {
  /** A face from 1 to {@code sides}. */
  int face(int sides);

  /** A draw for colour, such as a name, from 1 to {@code among}. */
  default int draw(int among) {
    return face(among);
  }

  /** Text that nobody can guess. */
  String seed();

  static RandomSource of(RandomGenerator random) {
    return new RandomSource() {
      @Override
      public int face(int sides) {
        return random.nextInt(sides) + 1;
      }

      @Override
      public String seed() {
        return Long.toUnsignedString(random.nextLong(), Character.MAX_RADIX);
      }
    };
  }
}
