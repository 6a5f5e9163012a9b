package rushlight.rulesets.oddbx;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import rushlight.engine.things.Creature;
import rushlight.modules.karma.Karma;
import rushlight.modules.mixer.Mixing;
import rushlight.modules.mixer.OptionalModule;
import rushlight.testing.Playtest;

class OddBxTurningTest extends OddBxTable {
  private Playtest.Act turn(int level, String... foes) {
    Creature cleric = a(CharacterClass.CLERIC, level);
    score(cleric, OddBx.WIL, 11);
    Stream.of(foes).forEach(table::foes);
    return table.press("Turn undead", cleric);
  }

  private long count(Creature.Footing footing) {
    return fight.foes().stream().filter(foe -> foe.get(Creature.FOOTING) == footing).count();
  }

  @Test
  void aFirstLevelClericTurnsSkeletonsWithAdvantage() {
    turn(1, "skeleton ×8").rolling(15, 9, 3, 4);
    assertThat(count(Creature.Footing.OUT)).isEqualTo(7);
  }

  @Test
  void andGhoulsWithDisadvantage() {
    turn(1, "ghoul ×8").rolling(15, 9);
    assertThat(count(Creature.Footing.UP)).isEqualTo(8);
  }

  @Test
  void aSecondLevelClericTurnsSkeletonsWithNoSave() {
    turn(2, "skeleton ×8").rolling(3, 4);
    assertThat(count(Creature.Footing.OUT)).isEqualTo(7);
  }

  @Test
  void aFourthLevelClericDestroysThem() {
    turn(4, "skeleton ×8").rolling(3, 4);
    assertThat(count(Creature.Footing.DEAD)).isEqualTo(7);
    assertThat(table.log()).contains("7 destroyed").doesNotContain("turned");
  }

  @Test
  void aWightIsBeyondAFirstLevelCleric() {
    turn(1, "wight").now();
    assertThat(table.log()).contains("The undead are unmoved");
  }

  @Test
  void theWeakestGoFirstAndZombiesNeedAPlainSave() {
    turn(1, "zombie ×2", "skeleton ×2", "goblin").rolling(15, 9, 11, 2, 3);
    assertThat(fight.foes().stream().filter(Creature::isUp).map(Creature::name))
        .containsExactly("Zombie 2", "Goblin");
  }

  @Test
  void aSuccessAlwaysTurnsOne() {
    turn(9, "vampire (7)").rolling(1, 1);
    assertThat(count(Creature.Footing.OUT)).isEqualTo(1);
  }

  @Test
  void hiddenUndeadDoNotGiveThemselvesAway() {
    table.hiddenFoe("skeleton");
    assertThat(buttons(a(CharacterClass.CLERIC))).doesNotContain("Turn undead");
  }

  @Test
  void withKarmaAddedTheOneFailedSaveKeepsOnePointThroughAReroll() {
    new Mixing(table, OddBx.RULESET).add(OptionalModule.KARMA);
    turn(1, "skeleton", "zombie").rolling(1, 1, 20, 1, 1);
    Creature cleric = table.scene().party().characters().get(0);
    table.press("Award Karma", table.scene().party()).now();
    assertThat(cleric.get(Karma.POINTS)).isEqualTo(2);

    table.reroll(table.entry("holy symbol"), 2, cleric).rolling(19);

    assertThat(cleric.get(Karma.POINTS)).isEqualTo(1);
  }
}
