package rushlight.mechanics.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Ruleset;
import rushlight.engine.run.Command;
import rushlight.engine.run.OutcomeTree;
import rushlight.engine.run.RandomSource;
import rushlight.engine.run.Simulation;
import rushlight.engine.state.Viewer;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Prompt;
import rushlight.mechanics.saves.Edge;
import rushlight.rulesets.Rulesets;
import rushlight.rulesets.hosr.HosrTable;
import rushlight.testing.Playtest;

class AttackOddsTest extends HosrTable {
  static List<Ruleset> rulesets() {
    return Rulesets.ALL;
  }

  private String odds(Viewer by, Creature who, Creature target, Edge edge) {
    Inputs inputs = Inputs.of(Attack.TARGET, target.id()).and(Attack.EDGE, edge);
    return table.game().odds(by, new Command(Attacks.DECLARE.id(), who.id(), inputs)).toString();
  }

  @Test
  void armourHitProtectionAndTheTestToStayUpAllCount() {
    Creature bandit = table.foe("Cutthroat");

    // A d6 less 1 hurts on 2 to 6. A 5 leaves Vigor 11 and a 6 leaves 10: (9 + 10) / 20 / 6.
    assertThat(odds(Playtest.REFEREE, bandit, thorn, Edge.NONE))
        .isEqualTo("83% to hurt Thorn, 16% to drop");
    assertThat(odds(Playtest.REFEREE, bandit, thorn, Edge.DOWN))
        .isEqualTo("75% to hurt Thorn, 0% to drop");
  }

  @Test
  void aPlayerLearnsNothingOfAFoe() {
    Creature goblin = table.foe("goblin");

    assertThat(odds(Playtest.REFEREE, thorn, goblin, Edge.NONE)).contains("to drop");
    assertThat(odds(Playtest.playerOf(thorn), thorn, goblin, Edge.NONE)).isEmpty();
    assertThat(odds(Playtest.playerOf(thorn), goblin, thorn, Edge.NONE)).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("rulesets")
  void inEveryGameTheyAgreeWithPlay(Ruleset ruleset) {
    Playtest game = new Playtest(ruleset);
    Creature hero = game.rolledCharacter("Ash");
    Creature bear = game.foe("owl bear");
    Inputs inputs = Inputs.of(Attack.TARGET, hero.id());
    Command attack = new Command(Attacks.DECLARE.id(), bear.id(), inputs);
    Simulation start = new Simulation(game.game(), RandomSource.of(new SplittableRandom(1)));

    long dropped = IntStream.range(0, 2000).filter(n -> drops(start.fork(), attack, hero)).count();

    AttackOdds odds = AttackOdds.of(OutcomeTree.from(game.scene(), Playtest.REFEREE), bear, inputs);
    assertThat(odds.drops()).isCloseTo(dropped / 2000.0, within(0.05));
    assertThat(odds.hurts()).isGreaterThanOrEqualTo(odds.drops());
  }

  private static boolean drops(Simulation table, Command attack, Creature target) {
    Creature hero = target.in(table.scene());
    table.play(attack);
    while (hero.canAct() && hero.owes()) {
      table.settle(
          hero.held(Prompt.KIND).stream().filter(Prompt::holdsUp).findFirst().orElseThrow());
    }
    return !hero.canAct();
  }
}
