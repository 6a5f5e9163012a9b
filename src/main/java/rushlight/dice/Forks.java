package rushlight.dice;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;

/** Runs a function once for each sequence of random choices that it can make, depth first. */
public final class Forks {
  /** At each fork so far: the way that this run takes, and how many there are. */
  private final List<int[]> path = new ArrayList<>();

  private int depth;
  private double chance = 1;

  private Forks() {}

  /** The run must depend on nothing but its choices. Each result is given with its chance. */
  public static <T> void explore(Function<Forks, T> run, ObjDoubleConsumer<T> result) {
    Forks forks = new Forks();
    do {
      T outcome = run.apply(forks);
      result.accept(outcome, forks.chance);
    } while (forks.backtrack());
  }

  /** One of the ways in which the dice can fall. */
  public Roll roll(Dice dice) {
    List<DiceOutcome> outcomes = DiceOutcome.allOf(dice);
    DiceOutcome outcome = outcomes.get(way(outcomes.size()));
    chance *= outcome.chance();
    return outcome.roll();
  }

  int face(int sides) {
    chance /= sides;
    return way(sides) + 1;
  }

  private int way(int among) {
    if (depth == path.size()) {
      path.add(new int[] {0, among});
    }
    return path.get(depth++)[0];
  }

  /** Goes back to the last fork that has a way still untried. */
  private boolean backtrack() {
    depth = 0;
    chance = 1;
    while (!path.isEmpty()) {
      int[] last = path.get(path.size() - 1);
      if (++last[0] < last[1]) {
        return true;
      }
      path.remove(path.size() - 1);
    }
    return false;
  }
}
