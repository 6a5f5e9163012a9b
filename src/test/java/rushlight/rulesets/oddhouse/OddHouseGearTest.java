package rushlight.rulesets.oddhouse;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Item;
import rushlight.mechanics.explore.Want;
import rushlight.mechanics.party.Hiring;
import rushlight.mechanics.time.Time;
import rushlight.modules.luck.Mishaps;
import rushlight.modules.odd.Armour;
import rushlight.testing.Playtest;

class OddHouseGearTest extends OddHouseTable {
  @Test
  void aTenthItemDeprivesAStrengthOfNineUntilItIsDroppedAndARestTaken() {
    score(haans, STR, 9);
    IntStream.range(0, 9).forEach(i -> table.give(haans, "Sack"));
    table.give(haans, "Chalk");
    assertThat(usableHp(haans)).isEqualTo(3);

    Item tenth = table.give(haans, "Shovel");
    assertThat(usableHp(haans)).isZero();
    assertThat(table.sheet(haans)).contains("Deprived (overloaded)");

    table.press("Drop", tenth).now();
    assertThat(usableHp(haans)).isZero();

    table.pass(Time.Span.REST).now();
    assertThat(usableHp(haans)).isEqualTo(3);
  }

  @Test
  void aThirdBulkyItemDeprives() {
    table.give(haans, "Metal armour");
    table.give(haans, "Shield");
    assertThat(usableHp(haans)).isEqualTo(3);

    table.give(haans, "Tent");
    assertThat(table.sheet(haans)).contains("Deprived (too many Bulky items)", "HP: 0");
  }

  @Test
  void restingIsNoHelpWhileTheCauseRemains() {
    table.edit(haans, Want.FIELD, "COLD").now();
    table.pass(Time.Span.REST).now();
    table.edit(haans, Want.FIELD, "NOTHING").now();
    table.damage(haans, 2).now();

    assertThat(str(haans)).isEqualTo(10);
  }

  @Test
  void woundsDoNotLowerWhatCanBeCarried() {
    IntStream.range(0, 12).forEach(i -> table.give(haans, "Sack"));
    wound(haans, 4);

    assertThat(table.sheet(haans)).doesNotContain("overloaded");
  }

  @ParameterizedTest
  @CsvSource({"Sword, d6", "Sling, d6", "Halberd, d8", "Bow, d8", "Crossbow, d8", "Pistol, d10"})
  void weaponsRollByTheirKind(String weapon, String dice) {
    assertThat(table.give(haans, weapon).damage()).isEqualTo(dice);
  }

  @Test
  void metalAShieldAndAHorseStopAHitForThree() {
    table.give(haans, "Metal armour");
    table.give(haans, "Shield");
    Item horse = table.give(haans, "Horse");
    table.press("Mount", horse).now();
    table.damage(haans, 3).now();
    assertThat(usableHp(haans)).isEqualTo(3);

    table.press("Dismount", horse).now();
    table.damage(haans, 3).now();
    assertThat(usableHp(haans)).isEqualTo(2);
  }

  @Test
  void fursOnlyKeepOffTheWeather() {
    table.give(haans, "Furs");

    assertThat(table.sheet(haans)).contains("Furs (keeps off the weather)", "Armour: 0");
  }

  @Test
  void aBlunderbussBurstsOnTwoOnesAndHurtsBothLessArmour() {
    Creature goat = goatPerson();
    table.set(goat, Armour.NATURAL, 2);
    table.hp(haans, 10);
    table.give(haans, "Metal armour");
    Item gun = table.give(haans, "Blunderbuss");
    table.attack(haans, goat).rolling(1, 1, 7, 9);

    assertThat(List.of(usableHp(haans), usableHp(goat))).containsExactly(4, 3);
    table.press("Ready", gun).isRefused("broken");
  }

  @Test
  void aBlunderbussMisfiresOnALuckOfThree() {
    Creature goat = goatPerson();
    table.give(haans, "Blunderbuss");
    table.attack(haans, goat).rolling(1, 3);

    assertThat(usableHp(goat)).isEqualTo(10);
    assertThat(table.log()).contains("Haans misfires");
  }

  @Test
  void theOneStandsOnALuckOfFour() {
    Creature goat = goatPerson();
    table.give(haans, "Sword");
    table.attack(haans, goat).rolling(1, 4);

    assertThat(usableHp(goat)).isEqualTo(9);
  }

  @Test
  void anotherWeaponBreaksUnlessTheRefereeNamesAMishap() {
    Item sword = table.give(haans, "Sword");
    table.attack(haans, goatPerson()).rolling(1, 1);
    assertThat(table.sheet(haans)).contains("Sword (d6, broken)");

    table.press("Another mishap", sword).with(Mishaps.INSTEAD, "it is down the well").now();
    assertThat(sword.is(Mishaps.BROKEN)).isFalse();
  }

  @Test
  void fistsAndTeethCallForNoLuck() {
    Creature goat = goatPerson();
    Creature wolf = table.foe("wolf");
    table.attack(haans, goat).rolling(1);
    table.attack(wolf, haans).rolling(1);

    assertThat(List.of(usableHp(haans), usableHp(goat))).containsExactly(2, 9);
  }

  @Test
  void aOneCallsForLuckThoughAFriendRollsHigher() {
    Creature goat = goatPerson();
    bothAttack(goat).rolling(1, 5, 1, 2, 3);

    assertThat(List.of(usableHp(haans), usableHp(goat))).containsExactly(8, 2);
  }

  @Test
  void aMisfireDoesNotSpoilAFriendsOne() {
    Creature goat = goatPerson();
    bothAttack(goat).rolling(1, 1, 2, 6);

    assertThat(usableHp(goat)).isEqualTo(9);
  }

  @Test
  void nothingMoreLandsOnSomeoneWhomTheBurstHasKilled() {
    Creature goat = goatPerson();
    table.hp(goat, 1);
    bothAttack(goat).rolling(1, 5, 1, 2, 12);

    assertThat(table.entry("bursts").lines()).last().asString().contains("dies");
  }

  @Test
  void aHorseOnTheRosterCarriesOneRiderForAsLongAsItIsUp() {
    Creature greta = adventurer("Greta");
    table
        .act(Hiring.ADD_ANIMAL, table.scene().party())
        .with(Hiring.BEAST, "war horse")
        .withAnyDice();
    Creature horse = table.newest(Creature.KIND);

    table.press("Ride " + horse, haans).now();
    assertThat(Armour.of(haans).value()).isEqualTo(1);
    assertThat(buttons(greta)).doesNotContain("Ride " + horse);

    table.damage(horse, 99).now();
    assertThat(Armour.of(haans).value()).isZero();
  }

  /** Haans fires a blunderbuss, and Greta is about to strike with a sword. */
  private Playtest.Act bothAttack(Creature goat) {
    Creature greta = adventurer("Greta");
    table.hp(haans, 10);
    table.give(haans, "Blunderbuss");
    table.give(greta, "Sword");
    startWithTheParty();
    table.attack(haans, goat).now();
    return table.attack(greta, goat);
  }

  private Creature goatPerson() {
    Creature goat = table.foe("Goat-person");
    table.hp(goat, 10);
    return goat;
  }
}
