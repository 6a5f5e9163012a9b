package rushlight.dice;

import java.util.List;

/** How many dice of a pool pass a test. Those that fail are shown as dropped. */
public record Successes(Dice.Pool pool, Threshold test) implements Dice {
  @Override
  public Roll roll(Faces faces) {
    List<Mark> marks =
        pool.roll(faces).marks().stream()
            .map(mark -> mark instanceof Die die && !test.passes(die.face()) ? die.drop() : mark)
            .toList();
    return new Roll(new Roll(0, marks).faces().size(), marks);
  }

  @Override
  public long highest() {
    return pool.count();
  }

  @Override
  public long lowest() {
    return 0;
  }

  @Override
  public int size() {
    return pool.count();
  }

  @Override
  public String toString() {
    return pool + " count " + test;
  }
}
