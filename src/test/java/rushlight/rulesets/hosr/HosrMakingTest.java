package rushlight.rulesets.hosr;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rushlight.engine.run.Face;
import rushlight.engine.things.Creature;
import rushlight.mechanics.combat.Attacks;
import rushlight.mechanics.creature.Characters;
import rushlight.mechanics.creature.Vitals;
import rushlight.mechanics.gear.Shop;
import rushlight.testing.Playtest;

class HosrMakingTest {
  private final Playtest table = new Playtest(Hosr.RULESET);

  @Test
  void attributesAreRolledInOrderWithATraitAndThreeKarma() {
    Creature who = begin();

    assertThat(table.sheet(who))
        .contains("Vigor: 11", "Finesse: 6", "Presence: 15", "Karma: 3", "Coins: 60");
    assertThat(who.get(Training.TRAITS)).hasSize(1);
    assertThat(table.buttons(who, Playtest.playerOf(who)))
        .doesNotContain("Roll HP", "Join the party");
  }

  @Test
  void picksApplyBeforeHpIsRolled() {
    Creature who = begin();
    table.press("Martial training", who).now();
    table.press("Another HP die", who).now();
    table.press("Roll HP", who).rolling(8, 3);
    table.press("Roll for gear", who).withAnyDice();
    table.press("Join the party", who).now();

    assertThat(who.get(Vitals.HP)).isEqualTo(11);
    assertThat(who.canAct()).isTrue();
    assertThat(Attacks.readied(who)).hasSize(1);
  }

  @Test
  void aPickCanBeTakenTwiceWhileItsConditionHolds() {
    Creature who = begin();
    String finesse = Hosr.SCORES.agility().id();
    table
        .press("+d6 to a weak attribute", who)
        .with(Training.ATTRIBUTE, Hosr.SCORES.body().id())
        .isRefused("no longer on offer");
    table.press("+d6 to a weak attribute", who).with(Training.ATTRIBUTE, finesse).rolling(4);
    table.press("+d6 to a weak attribute", who).with(Training.ATTRIBUTE, finesse).rolling(6);

    assertThat(table.sheet(who)).contains("Finesse: 16");
  }

  @Test
  void aPointOfVigorRerollsHpAndALowerRollGivesOneMore() {
    Creature who = begin();
    table.press("Another trait", who).with(Training.TRAIT, "Witch").now();
    table.press("Another trait", who).now();
    table.press("Roll HP", who).rolling(4);
    table.press("Spend 1 Vigor to re-roll HP", who).rolling(2);

    assertThat(who.get(Vitals.MOST_HP)).isEqualTo(5);
    assertThat(who.get(Hosr.SCORES.body().now()))
        .isEqualTo(who.get(Hosr.SCORES.body().most()))
        .isEqualTo(10);
    assertThat(who.get(Training.TRAITS)).hasSize(3).contains("Witch");
  }

  @Test
  void oneClickMakesSomeoneReadyToFight() {
    for (int player = 0; player < 40; player++) {
      Creature who = table.rolledCharacter("seat" + player);

      assertThat(who.canAct()).isTrue();
      assertThat(who.get(Characters.LOOKS)).isNotEmpty();
      assertThat(who.ask(new Vitals.Usable(who))).as(table.sheet(who)).isPositive();
      assertThat(Attacks.readied(who)).hasSize(1);
    }
  }

  @Test
  void rerollingAnAttributeDieCostsTheNewCharacterKarma() {
    Creature who = begin();
    table.reroll(table.entry("rolls up"), dieOf("Finesse"), who).rolling(6);
    table.reroll(table.entry("rolls up"), dieOf("Finesse") + 1, who).rolling(6);

    assertThat(table.sheet(who)).contains("Finesse: 15", "Karma: 1");
  }

  private int dieOf(String attribute) {
    List<Face> faces = table.entry("rolls up").faces();
    return IntStream.range(0, faces.size())
        .filter(i -> faces.get(i).name().contains(attribute))
        .findFirst()
        .orElseThrow();
  }

  private Creature begin() {
    table
        .press("Make one step by step", table.scene().party())
        .by(Playtest.player("Ash"))
        .rolling(3, 4, 4, 1, 2, 3, 5, 5, 5, 1, 2, 3);
    return table.newest(Creature.KIND);
  }

  @ParameterizedTest
  @CsvSource({"false, 4", "true, 5"})
  void aTiedRerollOfHpGainsNothingUnlessTheTableSaysSo(boolean tieGains, int hp) {
    table.option(HitDice.TIE_GAINS, tieGains);
    Creature who = withHp();

    table.press("Spend 1 Vigor to re-roll HP", who).rolling(4);

    assertThat(who.get(Vitals.MOST_HP)).isEqualTo(hp);
  }

  @Test
  void someoneWithNoGearIsPointedToSome() {
    Creature who = withHp();
    assertThat(table.sheet(who)).contains("next: get a weapon and some gear");

    table.press("Join the party", who).now();
    assertThat(table.sheet(who)).contains("buy some in the shop");

    table.press("Buy", who).with(Shop.WARE, "Sword").now();
    assertThat(table.sheet(who)).doesNotContain("buy some");
  }

  private Creature withHp() {
    Creature who = begin();
    table.press("Another trait", who).now();
    table.press("Another trait", who).now();
    table.press("Roll HP", who).rolling(4);
    return who;
  }
}
