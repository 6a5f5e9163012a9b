package rushlight.dice;

import com.github.benmanes.caffeine.cache.Cache;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One roll that represents all equivalent ones, such as 2+5 for 5+2, and their total chance. */
record DiceOutcome(Roll roll, double chance) {
  private static final int MOST_WAYS = 4096;
  private static final Cache<Dice, List<DiceOutcome>> KNOWN =
      Caches.weighing(outcomes -> 10 * outcomes.size());

  /** Told apart by the faces that count or, where the dice are too many for that, by the total. */
  static List<DiceOutcome> allOf(Dice dice) {
    return KNOWN.get(dice, it -> ways(it) <= MOST_WAYS ? byFaces(it) : byTotal(it));
  }

  private static List<DiceOutcome> byFaces(Dice dice) {
    Map<List<Object>, DiceOutcome> outcomes = new LinkedHashMap<>();
    Forks.explore(
        forks -> dice.roll(Faces.each(forks::face)),
        (roll, chance) ->
            outcomes.merge(
                List.of(roll.total(), roll.faces().stream().sorted().toList()),
                new DiceOutcome(roll, chance),
                (one, other) -> new DiceOutcome(one.roll, one.chance + other.chance)));
    return List.copyOf(outcomes.values());
  }

  private static List<DiceOutcome> byTotal(Dice dice) {
    Odds odds = Odds.of(dice);
    return odds.totals()
        .mapToObj(total -> new DiceOutcome(Roll.sign("", total), odds.exactly(total)))
        .toList();
  }

  private static double ways(Dice dice) {
    if (dice instanceof Dice.Pool pool) {
      return pool.explodes() || !pool.rerolls().equals(Rerolls.NONE)
          ? Double.POSITIVE_INFINITY
          : Math.pow(pool.sides(), pool.count());
    }
    if (dice instanceof Dice.Best best) {
      return best.among().stream()
          .mapToDouble(DiceOutcome::ways)
          .reduce(1, (one, other) -> one * other);
    }
    if (dice instanceof Dice.Sum sum) {
      return ways(sum.left()) * ways(sum.right());
    }
    if (dice instanceof Dice.Times times) {
      return ways(times.dice());
    }
    if (dice instanceof Quotient quotient) {
      return ways(quotient.dice());
    }
    if (dice instanceof LabelledDice labelled) {
      return ways(labelled.dice());
    }
    if (dice instanceof Successes successes) {
      return ways(successes.pool());
    }
    return dice instanceof Dice.Digits digits ? Math.pow(6, digits.count()) : 1;
  }
}
