package rushlight.forecast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import rushlight.engine.api.Ruleset;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Group;
import rushlight.mechanics.combat.Ranks;
import rushlight.mechanics.creature.Condition;
import rushlight.mechanics.creature.Conditions;
import rushlight.mechanics.monster.Foes;
import rushlight.modules.odd.Score;
import rushlight.modules.odd.Scores;
import rushlight.rulesets.harrow.Harrow;
import rushlight.rulesets.oddbx.OddBx;
import rushlight.rulesets.osehouse.OseHouse;
import rushlight.testing.Playtest;

/**
 * Forecasts of one against one, beside sums that are worked from each game's own page. What one
 * fighter suffers does not depend on the other's wounds, so a duel is a race between two counts of
 * blows.
 */
class DuelTest {
  private static final int FIGHTS = 2_500;
  private static final int MOST_BLOWS = 200;
  private static final Setting NO_MORALE = new Setting(Readiness.AS_IT_STANDS, false, Map.of());

  /** {@code body} is what harm past HP changes: STR or Wounds. */
  private record Health(int hp, int body) {}

  /** The chance of each state in which a fighter still stands after one more blow. */
  private interface Blow {
    Map<Health, Double> on(Health before);
  }

  @Test
  void inOddBx() {
    assertWins(duel(OddBx.RULESET, 9, 4), exactInOddBx());
  }

  private static double exactInOddBx() {
    double[] hero = standing(new Health(9, 12), pastHpToStrength(6, 0));
    double[] goblin = standing(new Health(4, 8), pastHpToStrength(4, 1));
    return 0.6 * wins(hero, goblin, 1) + 0.4 * wins(hero, goblin, 0);
  }

  @Test
  void inHarrow() {
    Playtest table = duel(Harrow.RULESET, 9, 4);
    double[] hero = standing(new Health(9, 0), pastStaminaToWounds(6, 0));
    double[] goblin = standing(new Health(4, 0), pastStaminaToWounds(4, 1));

    assertWins(table, (2 * wins(hero, goblin, 1) + wins(hero, goblin, 0)) / 3);
  }

  @Test
  void inOseHouseRules() {
    Playtest table = duel(OseHouse.RULESET, 9, 3);
    double[] hero = standing(new Health(9, 0), toHit(10, 6, 1 / 20.0));
    double[] goblin = standing(new Health(3, 0), toHit(13, 2, 0));
    IntToDoubleFunction eitherFirst =
        lead -> (wins(hero, goblin, lead + 1) + wins(hero, goblin, lead)) / 2;

    double oneSideSurprised = 2 / 9.0;
    assertWins(
        table,
        oneSideSurprised * (eitherFirst.applyAsDouble(1) + eitherFirst.applyAsDouble(-1))
            + (1 - 2 * oneSideSurprised) * eitherFirst.applyAsDouble(0));
  }

  @Test
  void sleepersAreLeftUntilLast() {
    Playtest table = duel(OddBx.RULESET, 9, 4);

    Creature awake = table.newest(Creature.KIND);
    table.act(Foes.REMOVE, awake).now();
    for (Creature goblin : table.foes("goblin ×3")) {
      table
          .act(Conditions.ADD, goblin)
          .with(Conditions.NAME, "Asleep")
          .with(Condition.EFFECT, Condition.Effect.CANNOT_ACT)
          .now();
    }
    table.hp(table.foe("goblin"), 4);

    assertWins(table, exactInOddBx());
  }

  @Test
  void aFoeThatHasChangedSidesFightsForTheParty() {
    Playtest table = duel(OddBx.RULESET, 9, 4);
    table.act(Ranks.CHANGE_SIDE, table.foe("troll")).with(Ranks.NEW_SIDE, Group.PARTY).now();

    assertThat(won(table, 100)).isGreaterThan(0.9);
  }

  /** An unarmed character with 12 in any d20 score, and a goblin. */
  private static Playtest duel(Ruleset game, int heroHp, int goblinHp) {
    Playtest table = new Playtest(game);
    Creature hero = table.character("Thorn");
    table.hp(hero, heroHp);
    table.arrange(
        step ->
            Scores.named("STR", "DEX", "WIL", Score.Called.SAVE)
                .all()
                .forEach(score -> score.setMost(step, hero, 12)));
    table.hp(table.foe("goblin"), goblinHp);
    return table;
  }

  private static double won(Playtest table, int fights) {
    return MatchupTest.tally(table, table.scene().fight(), NO_MORALE, fights)
        .of(Outcome::won)
        .share();
  }

  private static void assertWins(Playtest table, double chance) {
    assertThat(won(table, FIGHTS)).isCloseTo(chance, within(0.03));
  }

  /** {@code lead} is how many more blows the hero has struck than the foe, at each of theirs. */
  private static double wins(double[] hero, double[] foe, int lead) {
    return IntStream.range(1, MOST_BLOWS - 1)
        .mapToDouble(blow -> (foe[blow - 1] - foe[blow]) * hero[Math.max(0, blow - lead)])
        .sum();
  }

  /** The chance of still standing after each number of blows. */
  private static double[] standing(Health start, Blow blow) {
    double[] chances = new double[MOST_BLOWS];
    Map<Health, Double> now = Map.of(start, 1.0);
    for (int blows = 0; blows < MOST_BLOWS; blows++) {
      chances[blows] = now.values().stream().mapToDouble(Double::doubleValue).sum();
      Map<Health, Double> next = new HashMap<>();
      now.forEach(
          (before, chance) ->
              blow.on(before)
                  .forEach((after, odds) -> next.merge(after, chance * odds, Double::sum)));
      now = next;
    }
    return chances;
  }

  private static Blow pastHpToStrength(int die, int armour) {
    return before -> {
      Map<Health, Double> after = new HashMap<>();
      for (int face = 1; face <= die; face++) {
        int hp = before.hp - Math.max(0, face - armour);
        int strength = Math.max(0, before.body + Math.min(0, hp));
        double stands = hp >= 0 ? 1 : strength / 20.0;
        after.merge(new Health(Math.max(0, hp), strength), stands / die, Double::sum);
      }
      return after;
    };
  }

  private static Blow pastStaminaToWounds(int die, int armour) {
    return before -> {
      Map<Health, Double> after = new HashMap<>();
      for (int face = 1; face <= die; face++) {
        int stamina = before.hp - Math.max(0, face - armour);
        int wounds = Math.min(60, before.body - Math.min(0, stamina));
        double stands = stamina >= 0 ? 1 : explodingD6Reaches(wounds);
        after.merge(new Health(Math.max(0, stamina), wounds), stands / die, Double::sum);
      }
      return after;
    };
  }

  private static double explodingD6Reaches(int total) {
    return total <= 6 ? (7 - total) / 6.0 : explodingD6Reaches(total - 6) / 6;
  }

  /** At 0 HP, a second wind gives d6 HP. */
  private static Blow toHit(int armourClass, int die, double secondWind) {
    double hits = (21 - armourClass) / 20.0;
    return before -> {
      Map<Health, Double> after = new HashMap<>(Map.of(before, 1 - hits));
      for (int face = 1; face <= die; face++) {
        if (face < before.hp) {
          after.merge(new Health(before.hp - face, 0), hits / die, Double::sum);
        } else {
          IntStream.rangeClosed(1, 6)
              .forEach(
                  hp -> after.merge(new Health(hp, 0), hits / die * secondWind / 6, Double::sum));
        }
      }
      return after;
    };
  }
}
