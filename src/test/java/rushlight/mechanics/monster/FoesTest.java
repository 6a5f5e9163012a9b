package rushlight.mechanics.monster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Prompt;
import rushlight.mechanics.creature.Condition;
import rushlight.mechanics.creature.Conditions;
import rushlight.rulesets.hosr.HosrTable;
import rushlight.testing.Playtest;

class FoesTest extends HosrTable {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "goblin ×2",
        "goblin x2",
        "Goblins x 2",
        "GOBLIN*2",
        "2 goblins",
        "2x goblin",
        "2×goblin"
      })
  void severalAreNumberedHoweverTheyAreTyped(String typed) {
    assertThat(table.foes(typed)).map(Creature::name).containsExactly("Goblin 1", "Goblin 2");
  }

  @Test
  void theirNumberCanBeDice() {
    table.act(Foes.ADD, fight).with(Foes.WHAT, "2d4 wolves").rolling(1, 2);

    assertThat(fight.foes()).hasSize(3);
  }

  @Test
  void severalKindsCanBeListedAtOnce() {
    table.act(Foes.ADD, fight).with(Foes.WHAT, "d4 goblins, d4 orcs; ogre").rolling(2, 1);

    assertThat(fight.foes())
        .map(Creature::name)
        .containsExactly("Goblin 1", "Goblin 2", "Orc", "Ogre");
  }

  @Test
  void aMadeUpFoeIsSaidToHaveOrdinaryNumbers() {
    assertThat(table.foe("mud cultist (new)").name()).isEqualTo("Mud cultist");
    assertThat(table.log()).contains("Mud cultist is made up");
  }

  @Test
  void tooManyAreRefused() {
    table.act(Foes.ADD, fight).with(Foes.WHAT, "goblin ×5000").isRefused("from 1 to 100");
  }

  @Test
  void aHiddenFoeTakesNoNumberUntilItAttacksAndIsRevealed() {
    table.foes("goblin ×2");
    Creature lurker = table.hiddenFoe("goblin");
    assertThat(table.foe("goblin").name()).isEqualTo("Goblin 3");

    table.attack(lurker, thorn).rolling(2);

    assertThat(table.log(Playtest.playerOf(thorn)))
        .contains("Goblin 4 appears\nGoblin 4 hits Thorn");
  }

  @Test
  void playersSeeTheDiceButNotAFoesNumbers() {
    table.attack(thorn, table.foe("goblin")).rolling(7, 3);

    assertThat(table.log(Playtest.playerOf(thorn)))
        .endsWith("Thorn hits Goblin\n[7]\nGoblin passes a Vigor test (to stay up)\n[3]\n");
  }

  @Test
  void moraleIsPromptedAtTheFirstCasualtyAndAtHalfStrength() {
    List<Creature> goblins = table.foes("goblin ×6");
    startWithTheParty();

    assertThat(promptsAfterKilling(goblins.get(0)))
        .containsExactly("Morale for Foes: first casualty");
    table.press("Roll", table.newest(Prompt.KIND)).rolling(2);
    assertThat(promptsAfterKilling(goblins.get(1))).isEmpty();
    assertThat(promptsAfterKilling(goblins.get(2)))
        .containsExactly("Morale for Foes: at half strength");

    table.press("Roll", table.newest(Prompt.KIND)).rolling(18);
    assertThat(goblins).anyMatch(Creature::isUp);
    table.press("They flee", table.newest(Prompt.KIND)).now();
    assertThat(goblins).noneMatch(Creature::isUp);
  }

  @Test
  void aLoneFoeChecksAtNoHp() {
    table.damage(table.foe("goblin"), 5).now();

    assertThat(table.newest(Prompt.KIND).toString()).contains("alone");
  }

  @Test
  void aRoutIsOneLineThatBetraysNoHiddenFoe() {
    table.foes("goblin ×3");
    table.foe("ogre");
    table.hiddenFoe("wolf");
    breakMorale();

    assertThat(table.log()).contains("Goblin ×3 and Ogre flee\nWolf flees\n");
    assertThat(table.log(Playtest.playerOf(thorn))).contains("Ogre flee\n").doesNotContain("Wolf");
  }

  @Test
  void aSleeperNeitherRollsMoraleNorRuns() {
    Creature ogre = table.foe("ogre");
    Creature goblin = table.foe("goblin");
    table
        .act(Conditions.ADD, ogre)
        .with(Conditions.NAME, "Asleep")
        .with(Condition.EFFECT, Condition.Effect.CANNOT_ACT)
        .now();
    breakMorale();

    assertThat(List.of(ogre.isUp(), goblin.isUp())).containsExactly(true, false);
    assertThat(table.log()).contains("Goblin fails a Presence test (morale)");
  }

  @Test
  void oneWhoHasSlippedAwayDoesNotHideTheFirstCasualty() {
    List<Creature> goblins = table.foes("goblin ×8");
    table.press("Flees", goblins.get(0)).now();

    assertThat(promptsAfterKilling(goblins.get(1)))
        .containsExactly("Morale for Foes: first casualty");
  }

  private void breakMorale() {
    startWithTheParty();
    table.press("Morale", fight).rolling(20);
    table.press("They flee", table.newest(Prompt.KIND)).now();
  }

  private List<String> promptsAfterKilling(Creature foe) {
    table.damage(foe, 99).now();
    return table.scene().all(Prompt.KIND).stream().map(Prompt::toString).toList();
  }
}
