package rushlight.dice;

import com.github.benmanes.caffeine.cache.Cache;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** The exact chance of each total of some dice. Immutable. */
public final class Odds {
  /** An exploding die is followed until the chance of getting that far is less than this. */
  public static final double CUT_OFF = 1e-12;

  private static final Cache<Dice, Odds> KNOWN = Caches.weighing(odds -> odds.totals.length);

  final int[] totals;
  final double[] chances;

  /** The totals rise, and each has some chance. */
  Odds(int[] totals, double[] chances) {
    this.totals = totals;
    this.chances = chances;
  }

  /**
   * Works them out, or recalls them.
   *
   * @throws TooManyWays if that would take more than a moment
   */
  public static Odds of(Dice dice) {
    return KNOWN.get(dice, it -> new OddsCalculator().of(it));
  }

  /** From the chance of each number in a range. */
  static Odds over(int least, int most, IntToDoubleFunction chance) {
    int[] totals =
        IntStream.rangeClosed(least, most).filter(n -> chance.applyAsDouble(n) > 0).toArray();
    return new Odds(totals, IntStream.of(totals).mapToDouble(chance).toArray());
  }

  /** Every total that can come up, lowest first. */
  public IntStream totals() {
    return IntStream.of(totals);
  }

  public int least() {
    return totals[0];
  }

  public int most() {
    return totals[totals.length - 1];
  }

  /** The chance of a total from one number to another, both included. */
  public double between(int least, int most) {
    int found = Arrays.binarySearch(totals, least);
    double sum = 0;
    for (int i = found < 0 ? -found - 1 : found; i < totals.length && totals[i] <= most; i++) {
      sum += chances[i];
    }
    return sum;
  }

  public double exactly(int total) {
    return between(total, total);
  }

  public double atLeast(int total) {
    return between(total, most());
  }

  public double mean() {
    return IntStream.range(0, totals.length).mapToDouble(i -> totals[i] * chances[i]).sum();
  }

  /** The lowest total that this share of rolls do not exceed. */
  public int quantile(double share) {
    double sum = 0;
    for (int i = 0; i < totals.length; i++) {
      sum += chances[i];
      if (sum + CUT_OFF >= share) {
        return totals[i];
      }
    }
    return most();
  }
}
