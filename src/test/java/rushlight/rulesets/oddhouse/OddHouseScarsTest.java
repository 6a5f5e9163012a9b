package rushlight.rulesets.oddhouse;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import rushlight.engine.things.Creature;
import rushlight.mechanics.creature.Vitals;
import rushlight.mechanics.time.Time;
import rushlight.modules.wounds.Infection;
import rushlight.modules.wounds.Scars;
import rushlight.testing.Playtest;

class OddHouseScarsTest extends OddHouseTable {
  private Playtest.Act scar(int row) {
    table.hp(haans, row);
    return table.damage(haans, row);
  }

  @Test
  void exactlyZeroHpGivesTheScarForTheHpLostAndNoMoreHp() {
    scar(2).now();

    assertThat(table.sheet(haans)).contains("The shakes");
    assertThat(haans.get(Vitals.MOST_HP)).isEqualTo(2);
  }

  @Test
  void goingPastZeroLeavesNoScar() {
    wound(haans, 1);

    assertThat(haans.held(Scars.KIND)).isEmpty();
  }

  @Test
  void beingKnockedFlatDeprivesUntilANightsSleep() {
    scar(3).now();
    table.pass(Time.Span.REST).now();
    assertThat(usableHp(haans)).isZero();

    table.pass(Time.Span.NIGHT).now();
    assertThat(usableHp(haans)).isEqualTo(3);
  }

  @Test
  void aDirtyCutIsAnInfection() {
    scar(5).now();
    assertThat(haans.is(Infection.INFECTED)).isTrue();

    table.pass(Time.Span.NIGHT).rolling(6);
    assertThat(table.sheet(haans)).contains("Dirty cut (an old scar)");
  }

  @Test
  void growthOfAScoreStands() {
    scar(6).rolling(3, 5, 5, 5);
    scar(9).rolling(1, 1, 1);
    assertThat(OddHouse.SCORES.all()).map(it -> haans.get(it.most())).containsExactly(12, 15, 12);

    scar(7).now();
    table.press("Healed", table.newest(Scars.KIND)).rolling(6, 6, 5);
    scar(8).now();
    table.answerPrompt(haans).rolling(12, 3);
    assertThat(OddHouse.SCORES.all()).map(it -> haans.get(it.most())).containsExactly(12, 17, 15);
  }

  @Test
  void someoneRunThroughHasAnHourAndDoesNotBleed() {
    scar(11).now();

    assertThat(table.sheet(haans)).contains("Down (dies in 60 minutes", "Deprived (run through)");
  }

  @Test
  void theTwelfthScarMakesTheNextFailedSaveFatal() {
    scar(14).now();
    fell(haans, 1);

    assertThat(haans.get(Creature.FOOTING)).isEqualTo(Creature.Footing.DEAD);
  }

  @Test
  void passingThatSaveLiftsTheDoom() {
    scar(12).now();
    wound(haans, 1);
    fell(haans, 1);

    assertThat(haans.isDown()).isTrue();
  }

  @Test
  void theMarkOfDeathWaitsForAFailedSave() {
    table.hp(haans, 12);
    table.damage(haans, 12).now();
    table.hp(haans, 11);
    table.damage(haans, 11).now();

    assertThat(haans.isDown()).isTrue();
  }
}
