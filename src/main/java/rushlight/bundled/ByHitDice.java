package rushlight.bundled;

import java.util.List;

/**
 * What B/X gives a monster of so many hit dice. The row for 0 is for less than one.
 *
 * @param plusXp its XP if it has bonus hit points, as a 3+1 has
 */
public record ByHitDice(
    int hitDice,
    int attackBonus,
    List<Integer> saves,
    int xp,
    int xpPerStar,
    int plusXp,
    int plusXpPerStar) {
  private static final List<ByHitDice> ROWS =
      new DataFile("common/hit-dice.csv").rows(ByHitDice.class);
  private static final int XP_PAST_THE_TABLE = 250;

  public static ByHitDice of(int hitDice) {
    return ROWS.get(Math.min(hitDice, ROWS.size() - 1));
  }

  public static int experience(int hitDice, boolean plus, int stars) {
    ByHitDice row = of(hitDice);
    int past = (hitDice - row.hitDice) * XP_PAST_THE_TABLE * (1 + stars);
    return past + (plus ? row.plusXp + stars * row.plusXpPerStar : row.xp + stars * row.xpPerStar);
  }
}
