package rushlight.modules.karma;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rushlight.engine.run.Entry;
import rushlight.engine.things.Creature;
import rushlight.mechanics.combat.Aim;
import rushlight.mechanics.combat.Attack;
import rushlight.mechanics.combat.Turns;
import rushlight.mechanics.creature.Vitals;
import rushlight.mechanics.time.Time;
import rushlight.modules.mixer.Mixing;
import rushlight.modules.mixer.OptionalModule;
import rushlight.rulesets.cairn.Cairn;
import rushlight.rulesets.hosr.HosrTable;
import rushlight.testing.Playtest;

class KarmaTest extends HosrTable {
  private final Creature goblin = table.foe("goblin");

  @ParameterizedTest
  @CsvSource({"false, 4, true, 3", "true, 4, true, 2", "false, 15, false, 3", "true, 15, false, 2"})
  void aFailedTestEarnsAPointAndCanBeRerolled(boolean cancels, int face, boolean up, int karma) {
    table.option(Karma.REROLL_CANCELS, cancels);
    hitAndFail();
    assertThat(thorn.get(Karma.POINTS)).isEqualTo(4);

    table.reroll(table.entry("fails"), 0, thorn).rolling(face);

    assertThat(thorn.isUp()).isEqualTo(up);
    assertThat(thorn.get(Karma.POINTS)).isEqualTo(karma);
  }

  @Test
  void thePointFromATestCannotRerollItButAFriendMayPay() {
    Creature wren = adventurer("Wren");
    table.set(thorn, Karma.POINTS, 0);
    hitAndFail();

    table.reroll(table.entry("fails"), 0, thorn).isRefused("A friend may pay");
    table.reroll(table.entry("fails"), 0, wren).rolling(2);

    assertThat(thorn.isUp()).isTrue();
    assertThat(List.of(thorn, wren)).extracting(who -> who.get(Karma.POINTS)).containsExactly(1, 2);
  }

  @Test
  void aTestFailedOnARerolledDieEarnsNothing() {
    table.save(thorn, VIGOR).rolling(2);
    table.reroll(table.entry("passes"), 0, thorn).rolling(19);

    assertThat(thorn.get(Karma.POINTS)).isEqualTo(2);
  }

  @Test
  void rerollingAFoesDamageDropsATestThatIsNoLongerOwedAndItsPoint() {
    hitAndFail();
    table.reroll(table.entry("Goblin hits"), 0, thorn).rolling(2);

    assertThat(hpAndVigor(thorn)).containsExactly(2, 12);
    assertThat(thorn.isUp()).isTrue();
    assertThat(thorn.get(Karma.POINTS)).isEqualTo(2);
  }

  @Test
  void aTestThatIsStillOwedIsRunAgainWithTheFaceThatItHad() {
    hitAndFail();
    table.reroll(table.entry("Goblin hits"), 0, thorn).rolling(5);

    assertThat(table.log()).contains("Vigor 12 → 11", "Thorn passes", "[11] needing 11 or under");
  }

  @Test
  void aDieCanBeRerolledAfterTheTurnHasMovedOnUntilItsSideActsAgain() {
    table.hp(goblin, 30);
    startWithTheParty();
    table.attack(thorn, goblin).rolling(2);
    table.attack(goblin, thorn).rolling(2);
    table.reroll(table.entry("Thorn hits"), 0, thorn).rolling(8);

    assertThat(goblin.get(Vitals.HP)).isEqualTo(23);
    assertThat(hpAndVigor(thorn)).containsExactly(2, 12);
    assertThat(active()).isEqualTo("2 The party");

    Entry first = table.entry("Thorn hits");
    table.act(Turns.PASS, thorn).now();
    table.reroll(first, 0, thorn).isRefused("too late");
  }

  @Test
  void aRerollThatFellsAFoeTakesBackTheBlowThatItStruck() {
    startWithTheParty();
    table.attack(thorn, goblin).rolling(2);
    table.act(Aim.CHOOSE, goblin).with(Attack.TARGET, thorn.id()).now();
    table.press("Resolve", fight).rolling(4);

    table.reroll(table.entry("Thorn hits"), 0, thorn).rolling(8, 19);

    assertThat(goblin.isUp()).isFalse();
    assertThat(hpAndVigor(thorn)).containsExactly(3, 12);
  }

  @Test
  void passingTimeEndsTheChance() {
    table.save(thorn, VIGOR).rolling(19);
    table.pass(Time.Span.TURN).now();

    table.reroll(table.entry("fails"), 0, thorn).isRefused("too late");
  }

  @Test
  void aHandEditInTheWayIsExplainedAndCostsNothing() {
    table.attack(goblin, thorn).rolling(3);
    table.edit(thorn, Vitals.HP, "2").by(Playtest.REFEREE).now();
    table.arrange(step -> step.tell("The dice are loaded"));

    assertThatThrownBy(() -> table.reroll(table.entry("Goblin hits"), 0, thorn).rolling(4))
        .hasMessageContaining("Referee has since changed the outcome by hand");
    assertThat(thorn.get(Karma.POINTS)).isEqualTo(3);
  }

  @Test
  void undoingATestTakesItsPointAndNothingElseThatTouchedKarma() {
    table.save(thorn, VIGOR).rolling(19);
    Entry first = table.entry("fails");
    table.save(thorn, FINESSE).rolling(19);
    table.undo(first);

    assertThat(thorn.get(Karma.POINTS)).isEqualTo(4);
    assertThat(table.log()).contains("fails a Finesse test");
  }

  @Test
  void aSecretDieCannotBeRerolled() {
    table.press("Reaction", fight).rolling(1, 1);

    table.reroll(table.entry("Reaction: hostile"), 0, thorn).isRefused("too far back");
  }

  private void hitAndFail() {
    table.attack(goblin, thorn).rolling(6);
    table.answerPrompt(thorn).rolling(11);
  }

  @Test
  void aSecretChangeToANumberIsMadeOnTopOfTheNewRoll() {
    table.hp(goblin, 30);
    table.attack(thorn, goblin).rolling(2);
    int struck = goblin.get(Vitals.HP);
    table.edit(goblin, Vitals.HP, "" + (struck - 10)).now();

    table.reroll(table.entry("Thorn hits"), 0, thorn).rolling(5);
    table.reroll(table.entry("Thorn hits"), 0, thorn).rolling(6);

    assertThat(table.log(Playtest.playerOf(thorn)))
        .contains("[6]")
        .doesNotContain("→ " + (struck - 14));
    assertThat(goblin.get(Vitals.HP)).isEqualTo(struck - 10 - (6 - 2));
  }

  @Test
  void aSecretHandEditDoesNotSaveAFoeThatTheNewRollFells() {
    table.attack(thorn, goblin).rolling(2);
    table.edit(goblin, Vitals.HP, "4").now();

    table.reroll(table.entry("Thorn hits"), 0, thorn).rolling(8, 19);

    assertThat(goblin.isUp()).isFalse();
  }

  @Test
  void whatAHiddenFoeDoesUnseenEndsNoReroll() {
    Creature lurker = table.hiddenFoe("Lurker");
    startWithTheParty();
    table.nextTurn().now();
    table.attack(goblin, thorn).rolling(3);
    table.act(Turns.PASS, thorn).now();
    table.act(Turns.PASS, lurker).now();

    table.reroll(table.entry("Goblin hits"), 0, thorn).rolling(1);

    assertThat(thorn.get(Vitals.HP)).isEqualTo(3);
  }

  @Test
  void aDieFromJustBeforeKarmaWasAddedCanBeRerolled() {
    Playtest cairn = new Playtest(Cairn.RULESET);
    Creature ash = cairn.character("Ash");
    cairn.hp(ash, 6);
    cairn.attack(cairn.foe("goblin"), ash).rolling(4);
    new Mixing(cairn, Cairn.RULESET).add(OptionalModule.KARMA);

    cairn.reroll(cairn.entry("hits Ash"), 0, ash).rolling(1);

    assertThat(ash.get(Vitals.HP)).isEqualTo(5);
    assertThat(ash.get(Karma.POINTS)).isEqualTo(2);
  }

  @Test
  void aRerollChangesItsEntryInPlaceAndThePaymentSaysHow() {
    table.save(thorn, VIGOR).rolling(19);

    table.reroll(table.entry("fails"), 0, thorn).rolling(2);

    assertThat(table.log())
        .containsSubsequence(
            "Thorn passes", "pays 1 Karma for a re-roll: the 19 becomes 2", "Now: Thorn passes");
  }
}
