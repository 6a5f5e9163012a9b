package rushlight.rulesets.oddbx;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rushlight.engine.api.ConfirmationNeeded;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Item;
import rushlight.engine.things.Party;
import rushlight.engine.things.Prompt;
import rushlight.mechanics.saves.RollCall;
import rushlight.modules.bx.Experience;
import rushlight.testing.Playtest;

class OddBxGrowthTest extends OddBxTable {
  private final Party party = table.scene().party();

  private void practise(Creature who, Creature foe, int blows, Item... weapons) {
    for (Item weapon : weapons) {
      table.arrange(
          step -> who.items().forEach(it -> step.set(it, Item.IN_USE, it.equals(weapon))));
      IntStream.range(0, blows).forEach(blow -> table.attack(who, foe).withAnyDice());
    }
    levelUp(who).withAnyDice();
  }

  private Creature veteran() {
    Creature fighter = a(CharacterClass.FIGHTER);
    table.hp(fighter, 5);
    score(fighter, OddBx.STR, 14);
    score(fighter, OddBx.DEX, 8);
    score(fighter, OddBx.WIL, 18);
    return fighter;
  }

  @Test
  void aLevelAddsTheClassDieAndRaisesEachScoreUnderEighteenThatSaves() {
    Creature fighter = veteran();
    table.press("Award XP", party).with(Experience.AMOUNT, 1999).now();
    assertThat(buttons(fighter)).doesNotContain("Gain a level", "Grant a level");
    table.press("Award XP", party).with(Experience.AMOUNT, 1).now();
    table.press("Gain a level", fighter).rolling(6, 14, 9);
    assertThat(table.sheet(fighter))
        .contains("Fighter 2", "HP: 11", "STR: 15", "DEX: 8", "WIL: 18");
  }

  @Test
  void aSwitchRaisesScoresOnARollOverThem() {
    Creature fighter = veteran();
    table.option(Growth.ROLL_OVER, true);
    levelUp(fighter).rolling(6, 14, 9);
    assertThat(table.sheet(fighter)).contains("STR: 14", "DEX: 9", "XP: 2000");
  }

  @Test
  void theRollsAreAgainstTheMaximum() {
    Creature thief = a(CharacterClass.THIEF);
    table.set(thief, OddBx.STR.now(), 5);
    levelUp(thief).rolling(1, 12, 13, 13);
    assertThat(List.of(thief.get(OddBx.STR.most()), thief.get(OddBx.STR.now())))
        .containsExactly(13, 6);
  }

  @Test
  void treasureIsSharedOutAndAnAwardCanGoToEachOfSome() {
    List<Creature> three =
        List.of(a(CharacterClass.ELF), a(CharacterClass.DWARF), a(CharacterClass.THIEF));
    table
        .press("Treasure XP", party)
        .with(Experience.AMOUNT, 1000)
        .with(ConfirmationNeeded.SURE, "yes")
        .now();
    table
        .press("Award XP", party)
        .with(Experience.AMOUNT, 50)
        .with(Experience.SPLIT, Experience.Split.TO_EACH)
        .with(RollCall.WHO, List.of(three.get(0).id(), three.get(1).id()))
        .now();
    assertThat(three).extracting(who -> who.get(Experience.XP)).containsExactly(383, 383, 333);
    assertThat(table.buttons(party, Playtest.player("Elf")))
        .doesNotContain("Award XP", "Treasure XP");
  }

  @Test
  void theEndOfAFightOffersTheXpOfTheFoesWhoWereBeaten() {
    List<Creature> two = List.of(a(CharacterClass.ELF), a(CharacterClass.DWARF));
    Creature ogre = table.foe("ogre");
    table.foe("goblin");
    startWithTheParty();
    table.press("Flees", ogre).now();
    table.press("End fight", fight).now();
    table
        .press("Share it out", table.newest(Prompt.KIND))
        .with(ConfirmationNeeded.SURE, "yes")
        .now();
    assertThat(two).extracting(who -> who.get(Experience.XP)).containsExactly(62, 62);
  }

  @Test
  void anUnfamiliarWeaponHasDisadvantageUntilALevelIsGainedWhileUsingIt() {
    Creature cleric = a(CharacterClass.CLERIC);
    Item flail = table.give(cleric, "Flail");
    Creature foe = dummy();
    table.attack(cleric, foe).rolling(7, 2);
    assertThat(lost(foe)).isEqualTo(2);
    levelUp(cleric).withAnyDice();
    assertThat(table.sheet(cleric)).contains("unfamiliar: disadvantage");
    practise(cleric, foe, 3, flail);
    table.attack(cleric, foe).rolling(7);
  }

  @ParameterizedTest
  @CsvSource({"FIGHTER", "DWARF"})
  void aWarriorFindsNoWeaponUnfamiliarAndMastersOneInThreeLevels(CharacterClass characterClass) {
    Creature who = a(characterClass);
    Item axe = table.give(who, "Axe");
    Creature foe = dummy();
    practise(who, foe, 3, axe);
    practise(who, foe, 3, axe);
    table.attack(who, foe).rolling(2);
    practise(who, foe, 2, axe);
    int before = lost(foe);
    table.attack(who, foe).rolling(2, 7);
    assertThat(lost(foe) - before).isEqualTo(7);
  }

  @Test
  void ofTwoWeaponsUsedEquallyOneIsMasteredFirstAndTheOtherALevelLater() {
    Creature fighter = a(CharacterClass.FIGHTER, "Sword", "Long bow");
    Creature foe = dummy();
    IntStream.range(0, 3)
        .forEach(level -> practise(fighter, foe, 3, fighter.items().toArray(Item[]::new)));
    table.press("Master the long bow", fighter).now();
    assertThat(buttons(fighter)).doesNotContain("Master the sword");
    levelUp(fighter).withAnyDice();
    assertThat(fighter.get(WeaponSkill.MASTERED)).containsExactly("Long bow", "Sword");
  }

  @Test
  void aHalflingSavesToRaiseDexterityWithAdvantage() {
    Creature who = a(CharacterClass.HALFLING);

    levelUp(who).rolling(3, 19, 19, 4, 19);

    assertThat(who.get(OddBx.DEX.most())).isEqualTo(13);
  }
}
