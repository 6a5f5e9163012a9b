package rushlight.engine.run;

import java.util.random.RandomGenerator;

/** A game's only source of randomness. It is passed in, so that tests can script it. */
public interface RandomSource {
  /** A face from 1 to {@code sides}. */
  int face(int sides);

  /** A position from 1 to {@code among}, for a pick from a list. It is not shown as a die. */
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
