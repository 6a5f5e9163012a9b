package rushlight.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import rushlight.engine.run.RandomSource;

/** Dice that fall as a test says. Draws for colour, such as names, are seeded. */
public final class ScriptedDice implements RandomSource {
  private final Deque<Integer> faces = new ArrayDeque<>();
  private final RandomSource seeded;
  private boolean strict;

  private ScriptedDice(long seed, boolean strict) {
    this.seeded = RandomSource.of(new Random(seed));
    this.strict = strict;
  }

  /** Fails on a die that the script does not cover. */
  public static ScriptedDice only() {
    return new ScriptedDice(1, true);
  }

  public static ScriptedDice orRandom() {
    return seeded(1);
  }

  public static ScriptedDice seeded(long seed) {
    return new ScriptedDice(seed, false);
  }

  public synchronized void fall(int... next) {
    Arrays.stream(next).forEach(faces::add);
  }

  /** Runs something whose dice do not matter to the test. */
  public void unscripted(Runnable action) {
    boolean was = strict;
    strict = false;
    try {
      action.run();
    } finally {
      strict = was;
    }
  }

  public synchronized void assertAllUsed() {
    List<Integer> unused = List.copyOf(faces);
    faces.clear();
    assertThat(unused).as("faces that were never rolled").isEmpty();
  }

  @Override
  public synchronized int face(int sides) {
    if (faces.isEmpty()) {
      assertThat(strict).as("a d%d was rolled that the test gave no face for", sides).isFalse();
      return seeded.face(sides);
    }
    assertThat(faces.peek()).as("the face of a d%d", sides).isBetween(1, sides);
    return faces.pop();
  }

  @Override
  public synchronized int draw(int among) {
    return seeded.draw(among);
  }

  @Override
  public synchronized String seed() {
    return seeded.seed();
  }
}
