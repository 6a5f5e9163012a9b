package rushlight.forecast;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** How many fights went each way. Immutable. */
public record Tally(Map<Outcome, Integer> counts) {
  public static final Tally NONE = new Tally(Map.of());

  /** Standard deviations either side, for 95% confidence. */
  private static final double Z = 1.96;

  /** A share of the fights, and the range in which the true chance very likely lies. */
  public record Estimate(double share, double low, double high) {
    public double margin() {
      return Math.max(high - share, share - low);
    }
  }

  public Tally plus(Outcome outcome) {
    Map<Outcome, Integer> more = new HashMap<>(counts);
    more.merge(outcome, 1, Integer::sum);
    return new Tally(more);
  }

  public int fights() {
    return sum(any -> 1);
  }

  /** By Wilson's interval, which still has a width when a thing has never happened, or always. */
  public Estimate of(Predicate<Outcome> event) {
    double n = fights();
    double share = sum(outcome -> event.test(outcome) ? 1 : 0) / n;
    double middle = share + Z * Z / (2 * n);
    double reach = Z * Math.sqrt(share * (1 - share) / n + Z * Z / (4 * n * n));
    double scale = 1 + Z * Z / n;
    return new Estimate(share, (middle - reach) / scale, (middle + reach) / scale);
  }

  public double meanRounds() {
    return (double) sum(Outcome::rounds) / fights();
  }

  public int mostRounds() {
    return counts.keySet().stream().mapToInt(Outcome::rounds).max().orElse(0);
  }

  private int sum(ToIntFunction<Outcome> worth) {
    return counts.entrySet().stream()
        .mapToInt(it -> worth.applyAsInt(it.getKey()) * it.getValue())
        .sum();
  }
}
