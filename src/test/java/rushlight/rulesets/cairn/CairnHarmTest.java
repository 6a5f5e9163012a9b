package rushlight.rulesets.cairn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Item;
import rushlight.engine.things.Prompt;
import rushlight.mechanics.creature.Vitals;
import rushlight.mechanics.time.Time;
import rushlight.modules.odd.Armour;
import rushlight.modules.odd.Detachments;
import rushlight.modules.odd.HitProtection;
import rushlight.modules.odd.Score;
import rushlight.testing.Playtest;

class CairnHarmTest extends CairnTable {
  @Test
  void landingOnExactlyNoHpGivesTheScarForTheHpLostAfterArmour() {
    table.hp(moss, 2);
    table.give(moss, "Shield");
    table.attack(table.foe("goblin"), moss).rolling(3, 5);

    assertThat(table.log()).contains("Scar 2");
    assertThat(List.of(moss.get(Vitals.HP), moss.get(Vitals.MOST_HP))).containsExactly(0, 5);
  }

  @Test
  void twoWeaponsKeepTheHigherDie() {
    table.give(moss, "Sword");
    Item axe = table.give(moss, "Axe");
    Creature ogre = table.foe("ogre");
    table.hp(ogre, 20);
    table.set(ogre, Armour.NATURAL, 0);
    table.attack(moss, ogre).with(TwoWeapons.OTHER_HAND, axe.id()).rolling(3, 7);
    assertThat(ogre.get(Vitals.HP)).isEqualTo(13);

    table.set(moss.items().get(0), Item.DAMAGE, "d8+d8");
    table.attack(moss, ogre).rolling(5, 2);
    assertThat(ogre.get(Vitals.HP)).isEqualTo(8);
  }

  @Test
  void damageOutsideAFightGoesStraightToStr() {
    table.damage(moss, 2).now();

    assertThat(table.sheet(moss)).contains("HP: 3", "STR: 8");
  }

  @Test
  void noDexParalysesAndNoWilIsDelirium() {
    for (Score score : List.of(Cairn.DEX, Cairn.WIL)) {
      table
          .act(HitProtection.DRAIN, moss)
          .with(HitProtection.SCORE, score.id())
          .with(Vitals.AMOUNT, "10")
          .now();
    }

    assertThat(table.log()).contains("Moss is paralysed", "Moss is delirious");
    assertThat(moss.canAct()).isFalse();
  }

  @Test
  void panicCostsHpRoundOneAndGoodAttacksUntilAnActionMastersIt() {
    table.give(moss, "Sword");
    Creature ogre = table.foe("ogre");
    table.press("Panic", table.scene().party()).now();
    table.answerPrompt(moss).rolling(11);
    assertThat(usableHp()).isZero();

    table.startFight().now();
    table.answerPrompt(moss).rolling(1);
    assertThat(table.scene().fight().waitsFor(ogre)).isTrue();
    table.nextTurn().now();
    table.attack(moss, ogre).rolling(3);
    assertThat(table.entry("hits Ogre").faces().get(0).sides()).isEqualTo(4);

    table.nextTurn().now();
    table.press("Master the panic", moss).rolling(10);
    assertThat(usableHp()).isEqualTo(3);
    assertThat(table.scene().fight().waitsFor(ogre)).isTrue();
  }

  @Test
  void aDetachmentsAttacksAreEnhancedBlastsAndThoseOnItImpairedUnlessBlasts() {
    Creature fern = table.character("Fern");
    Creature host = table.foe("goblin");
    List.of(moss, fern, host).forEach(who -> table.hp(who, 30));
    table.set(host, Detachments.DETACHMENT, true);
    Item sword = table.give(moss, "Sword");

    table.attack(host, moss).rolling(12, 11);
    assertThat(List.of(moss.get(Vitals.HP), fern.get(Vitals.HP))).containsExactly(18, 19);
    table.attack(moss, host).rolling(2);
    assertThat(table.entry("Moss hits").faces().get(0).sides()).isEqualTo(4);
    table.set(sword, Item.BLAST, true);
    table.attack(moss, host).rolling(2);
    assertThat(table.entry("Moss hits").faces().get(0).sides()).isEqualTo(8);
  }

  @Test
  void theDieOfFateIsGoodOnFourOrMore() {
    table.press("Die of fate", table.scene().party()).rolling(3);
    table.press("Die of fate", table.scene().party()).rolling(4);

    assertThat(table.log()).contains("Die of fate: [3] bad", "Die of fate: [4] good");
  }

  @Test
  void eachTurnInADungeonRollsASecretEvent() {
    table.press("Start exploring", table.scene().clock()).now();
    table.pass(Time.Span.HOUR).rolling(1, 2, 3, 4, 5, 6);

    assertThat(table.log())
        .containsSubsequence("Encounter", "Sign", "Environment", "Loss", "Exhaustion");
    assertThat(table.scene().all(Prompt.KIND)).hasSize(5);
    assertThat(table.log(Playtest.playerOf(moss))).doesNotContain("Encounter");
  }
}
