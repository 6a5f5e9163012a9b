package rushlight.dice;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongUnaryOperator;

/** Works out the odds of one expression, within a fixed amount of work. */
final class OddsCalculator {
  /** In multiplications, of which these take some milliseconds. */
  private static final long MOST_WORK = 8_000_000;

  private static final int WORK_FOR_A_TOTAL = 10;
  private static final int WORK_FOR_A_HAND = 20;

  private long work;

  Odds of(Dice dice) {
    if (dice instanceof Dice.Pool pool) {
      return kept(Collections.nCopies(pool.count(), die(pool)), pool.keep());
    }
    if (dice instanceof Dice.Best best) {
      return kept(best.among().stream().map(this::of).toList(), best.keep());
    }
    if (dice instanceof Dice.Sum sum) {
      return sum(of(sum.left()), times(of(sum.right()), sum.minus() ? -1 : 1));
    }
    if (dice instanceof Dice.Times times) {
      return times(of(times.dice()), times.factor());
    }
    if (dice instanceof Dice.Digits digits) {
      return Collections.nCopies(digits.count(), die(Dice.d(6))).stream()
          .reduce(flat(0), (number, digit) -> sum(times(number, 10), digit));
    }
    if (dice instanceof Quotient quotient) {
      return mapped(of(quotient.dice()), quotient::of);
    }
    if (dice instanceof Successes successes) {
      Odds one = mapped(die(successes.pool()), face -> successes.test().passes((int) face) ? 1 : 0);
      return Collections.nCopies(successes.size(), one).stream().reduce(flat(0), this::sum);
    }
    if (dice instanceof LabelledDice labelled) {
      return of(labelled.dice());
    }
    return flat(((Dice.Flat) dice).value());
  }

  private static Odds flat(int value) {
    return new Odds(new int[] {value}, new double[] {1});
  }

  private Odds die(Dice.Pool pool) {
    spend((long) pool.sides() * WORK_FOR_A_TOTAL);
    return pool.explodes()
        ? exploding(pool.sides())
        : Odds.over(1, pool.sides(), pool.rerolls().chances(pool.sides()));
  }

  /** The last die of the longest chain does not explode, so the chances still add up to 1. */
  private Odds exploding(int sides) {
    int longest = (int) Math.ceil(Math.log(Odds.CUT_OFF) / -Math.log(sides));
    int most = longest * sides;
    spend((long) most * WORK_FOR_A_TOTAL);
    return Odds.over(
        1,
        most,
        n -> n % sides == 0 && n < most ? 0 : Math.pow(sides, -Math.ceil((double) n / sides)));
  }

  private Odds sum(Odds one, Odds other) {
    long span = 1L + one.most() - one.least() + other.most() - other.least();
    spend((long) one.totals.length * other.totals.length + span * WORK_FOR_A_TOTAL);
    int least = whole((long) one.least() + other.least());
    double[] chances = new double[(int) span];
    for (int i = 0; i < one.totals.length; i++) {
      for (int j = 0; j < other.totals.length; j++) {
        chances[one.totals[i] + other.totals[j] - least] += one.chances[i] * other.chances[j];
      }
    }
    return Odds.over(least, whole(least + span - 1), total -> chances[total - least]);
  }

  private Odds times(Odds odds, int factor) {
    return mapped(odds, total -> total * factor);
  }

  private Odds mapped(Odds odds, LongUnaryOperator change) {
    SortedMap<Integer, Double> chances = new TreeMap<>();
    spend((long) odds.totals.length * WORK_FOR_A_HAND);
    odds.totals()
        .forEach(
            total ->
                chances.merge(whole(change.applyAsLong(total)), odds.exactly(total), Double::sum));
    return listed(chances);
  }

  /** Follows each hand of results that could be the one to keep, as one die after another falls. */
  private Odds kept(List<Odds> each, Keep keep) {
    if (keep.count() >= each.size()) {
      return each.stream().reduce(this::sum).orElse(flat(0));
    }
    Map<List<Integer>, Double> hands = Map.of(List.of(), 1.0);
    for (Odds next : each) {
      spend((long) hands.size() * next.totals.length * (WORK_FOR_A_HAND + keep.count()));
      hands = dealt(hands, next, keep);
    }
    SortedMap<Integer, Double> chances = new TreeMap<>();
    hands.forEach(
        (hand, chance) ->
            chances.merge(whole(hand.stream().mapToLong(n -> n).sum()), chance, Double::sum));
    return listed(chances);
  }

  private static Map<List<Integer>, Double> dealt(
      Map<List<Integer>, Double> hands, Odds next, Keep keep) {
    Map<List<Integer>, Double> dealt = new HashMap<>();
    hands.forEach(
        (hand, chance) -> {
          for (int i = 0; i < next.totals.length; i++) {
            List<Integer> more = new ArrayList<>(hand);
            more.add(next.totals[i]);
            more.sort(keep.bestFirst());
            dealt.merge(
                List.copyOf(more.subList(0, Math.min(more.size(), keep.count()))),
                chance * next.chances[i],
                Double::sum);
          }
        });
    return dealt;
  }

  private static Odds listed(SortedMap<Integer, Double> chances) {
    return new Odds(
        chances.keySet().stream().mapToInt(n -> n).toArray(),
        chances.values().stream().mapToDouble(p -> p).toArray());
  }

  private static int whole(long total) {
    if (Math.abs(total) >= Integer.MAX_VALUE) {
      throw new TooManyWays();
    }
    return (int) total;
  }

  private void spend(long more) {
    work += more;
    if (work > MOST_WORK) {
      throw new TooManyWays();
    }
  }
}
