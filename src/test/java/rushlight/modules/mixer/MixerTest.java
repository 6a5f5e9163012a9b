package rushlight.modules.mixer;

import static org.assertj.core.api.Assertions.assertThat;
import static rushlight.testing.Playtest.REFEREE;

import java.util.List;
import org.junit.jupiter.api.Test;
import rushlight.engine.run.Command;
import rushlight.engine.run.Game;
import rushlight.engine.state.Field;
import rushlight.engine.things.Creature;
import rushlight.mechanics.creature.Condition;
import rushlight.mechanics.creature.Vitals;
import rushlight.mechanics.time.Time;
import rushlight.modules.bx.Levels;
import rushlight.modules.goals.Goal;
import rushlight.modules.goals.Ladder;
import rushlight.modules.goals.PartyGoals;
import rushlight.modules.goals.Rank;
import rushlight.modules.karma.Karma;
import rushlight.modules.odd.Armour;
import rushlight.modules.odd.Slots;
import rushlight.modules.wounds.Infection;
import rushlight.rulesets.harrow.Harrow;
import rushlight.rulesets.hosr.Hosr;
import rushlight.rulesets.oddbx.OddBx;
import rushlight.rulesets.osehouse.OseHouse;
import rushlight.testing.Playtest;

class MixerTest {
  private final Mixing harrow = new Mixing(Harrow.RULESET);
  private final Playtest table = harrow.table();
  private final Creature wren = table.character("Wren");

  @Test
  void thoseWhoWereHereBeforeKarmaGetThreePointsOnce() {
    harrow.add(OptionalModule.KARMA);
    assertThat(wren.get(Karma.POINTS)).isEqualTo(3);

    table.edit(wren, Karma.POINTS, "0").by(REFEREE).now();
    harrow.drop(OptionalModule.KARMA);
    Creature latecomer = table.rolledCharacter("Ash");
    assertThat(table.sheet(wren)).doesNotContain("Karma");
    harrow.add(OptionalModule.KARMA);

    assertThat(wren.get(Karma.POINTS)).isZero();
    assertThat(latecomer.get(Karma.POINTS)).isEqualTo(3);
  }

  @Test
  void undoingAnAddedPartLeavesNoTraceAndRedoingBringsItBack() {
    Game before = table.game();
    harrow.add(OptionalModule.KARMA);
    table.undo(table.entry("Added to the rules"));

    assertThat(table.game().rules()).isSameAs(before.rules());
    assertThat(table.game().state().changedSince(before.state())).isEmpty();

    table.on(table.entry("Undone"), Command.REDO).now();
    assertThat(table.sheet(wren)).contains("Karma: 3");
  }

  @Test
  void tablesWithEqualMixesShareTheirRules() {
    Mixing other = new Mixing(Harrow.RULESET);
    harrow.add(OptionalModule.KARMA);
    harrow.add(OptionalModule.GOALS);
    other.add(OptionalModule.GOALS);
    assertThat(other.table().game().rules()).isNotSameAs(table.game().rules());
    other.add(OptionalModule.KARMA);

    assertThat(other.table().game().rules()).isSameAs(table.game().rules());
  }

  @Test
  void sanityAsksWhichScoreResistsItAndKeepsItsDataWhileOff() {
    table.arrange(step -> step.set(wren, Field.die("harrow.might", "Might"), 12));
    harrow.adding(OptionalModule.SANITY).with(ModuleSwitches.ANSWER, "harrow.might").now();
    table.press("Horror", table.scene().party()).rolling(5);
    harrow.drop(OptionalModule.SANITY);
    assertThat(table.buttons(table.scene().party(), REFEREE)).doesNotContain("Horror");
    harrow.adding(OptionalModule.SANITY).with(ModuleSwitches.ANSWER, "harrow.might").now();

    assertThat(table.sheet(wren)).contains("Sanity damage: 5 (breaks at 16)");
  }

  @Test
  void aPartThatCannotFitSaysWhyAndIsRefused() {
    assertThat(harrow.options()).contains("Bleeding (Does not fit. It drains the score");
    assertThat(new Mixing(OseHouse.RULESET).options()).contains("Infection (Does not fit.");
    harrow.adding(OptionalModule.SCARS).isRefused("moved on");
  }

  @Test
  void onlyTheRefereeMixes() {
    harrow.adding(OptionalModule.KARMA).by(Playtest.playerOf(wren)).isRefused("not yours");
    harrow.importing(harrow.exported()).by(Playtest.playerOf(wren)).isRefused("not yours");
  }

  @Test
  void infectionInHarrowCostsAWoundANight() {
    harrow.add(OptionalModule.INFECTION);
    table.set(wren, Infection.INFECTED, true);
    table.pass(Time.Span.NIGHT).rolling(5);

    assertThat(table.sheet(wren)).contains("Wounds: 1", "Infected (a Wound a night)");
  }

  @Test
  void aGoalLevelIsARankInHarrowAndAClassLevelInOddBx() {
    Mixing bx = new Mixing(OddBx.RULESET);
    Creature ash = bx.table().rolledCharacter("Ash");
    for (Mixing mixing : List.of(harrow, bx)) {
      Playtest at = mixing.table();
      mixing.add(OptionalModule.GOALS);
      for (String aim : List.of("one", "two")) {
        at.act(PartyGoals.SET, at.scene().party()).with(PartyGoals.AIM, aim).now();
        at.press("Complete", at.newest(Goal.KIND)).withAnyDice();
      }
    }

    assertThat(wren.get(Ladder.RANK)).isEqualTo(Rank.PROFESSIONAL);
    assertThat(ash.get(Levels.LEVEL)).isEqualTo(2);
    assertThat(bx.table().game().rules().describe(ash).caption().toString())
        .doesNotContain("Level");
  }

  @Test
  void aSaveOwedToAPartThatIsOffHoldsNobodyUpAndWaitsForItsReturn() {
    Mixing bx = new Mixing(OddBx.RULESET);
    Creature ash = bx.table().rolledCharacter("Ash");
    bx.add(OptionalModule.SCARS);
    bx.table().hp(ash, 8);
    bx.table().damage(ash, 8).typing("pierces", "true").now();
    assertThat(ash.owes()).isTrue();

    bx.drop(OptionalModule.SCARS);
    bx.table().pass(Time.Span.HOUR).now();
    assertThat(ash.owes()).isFalse();

    bx.add(OptionalModule.SCARS);
    assertThat(ash.owes()).isTrue();
  }

  @Test
  void addedBleedingOwesNothingForTheTimeThatItWasOff() {
    Mixing hosr = new Mixing(Hosr.RULESET);
    Playtest at = hosr.table();
    Creature thorn = at.character("Thorn");
    at.arrange(step -> Hosr.SCORES.all().forEach(score -> score.setMost(step, thorn, 10)));
    hosr.add(OptionalModule.BLEEDING);
    at.damage(thorn, 2).now();
    at.answerPrompt(thorn).rolling(19);
    hosr.drop(OptionalModule.BLEEDING);
    at.pass(Time.Span.TURN).now();
    hosr.add(OptionalModule.BLEEDING);
    at.pass(Time.Span.ROUND).now();
    assertThat(thorn.get(Hosr.SCORES.body().now())).isEqualTo(7);

    at.pass(Time.Span.TURN).now();
    assertThat(at.log()).contains("Thorn dies from loss of blood");
  }

  @Test
  void aGameCanDropItsOwnKarmaButNotWhatItIsBuiltOn() {
    Mixing hosr = new Mixing(Hosr.RULESET);
    hosr.drop(OptionalModule.KARMA);

    assertThat(hosr.table().game().rules().rerollCurrency()).isEmpty();
    hosr.table()
        .act(ModuleSwitches.DROP, hosr.table().scene().options())
        .with(ModuleSwitches.PART, OptionalModule.GOALS)
        .isRefused("moved on");
  }

  @Test
  void aScoreThatStartsWithAVowelTakesAn() {
    Mixing hosr = new Mixing(Hosr.RULESET);
    Creature thorn = hosr.table().rolledCharacter("Ash");
    hosr.set(Renaming.nameOf(Hosr.SCORES.body().now()), "Endurance");
    hosr.table().save(thorn, Hosr.SCORES.body()).withAnyDice();

    assertThat(hosr.table().log()).contains("an Endurance test");
  }

  @Test
  void aRenamedScoreIsRenamedOnTheSheetInTheLogAndInTheRulebook() {
    Mixing hosr = new Mixing(Hosr.RULESET);
    Creature thorn = hosr.table().rolledCharacter("Ash");
    hosr.set(Renaming.nameOf(Hosr.SCORES.body().now()), "Grit$1");
    hosr.table().save(thorn, Hosr.SCORES.body()).withAnyDice();

    assertThat(hosr.table().sheet(thorn)).contains("Grit$1: ").doesNotContain("Vigor");
    assertThat(hosr.table().log()).contains("a Grit$1 test");
    assertThat(hosr.rulebook()).contains("maximum Grit$1").doesNotContain("Vigor");
  }

  @Test
  void thePlainNumbersChangePlayAndTheRulebook() {
    harrow.set(Slots.COUNT, "14");
    harrow.set(Armour.LIMIT, "1");
    harrow.set(StartingHp.DICE, "9");
    table.give(wren, "Shield");
    table.set(wren, Armour.NATURAL, 2);

    assertThat(table.rolledCharacter("Ash").get(Vitals.HP)).isEqualTo(9);
    assertThat(table.sheet(wren)).contains("of 14 slots", "Armour: 1");
    assertThat(harrow.rulebook()).contains("in 14 slots", "for 1 at most", "has 9 Stamina");
  }

  @Test
  void theRefereesOwnCounterComesBackAsItWasLeft() {
    harrow.own("counter", "Debt").typing("start", "5").now();
    assertThat(table.sheet(wren)).contains("Debt: 5");
    table.edit(wren, table.newest(Track.KIND).field(), "+2").now();
    harrow.own("condition", "debt").isRefused("already have something called");

    table.press("Remove", table.newest(Track.KIND)).now();
    assertThat(table.sheet(wren)).doesNotContain("Debt");
    harrow.own("counter", "Debt").typing("start", "5").now();
    assertThat(table.sheet(wren)).contains("Debt: 7");
  }

  @Test
  void theRefereesOwnUsageDieStepsDownAndTheirConditionTakesEffect() {
    harrow.own("usage die", "Nerve").now();
    harrow.own("condition", "Stunned").with(Condition.EFFECT, Condition.Effect.CANNOT_ACT).now();
    table.press("Use", wren).rolling(2);
    table.press("Mark as", wren).now();

    assertThat(table.sheet(wren)).contains("Nerve: d6", "Stunned");
    assertThat(wren.canAct()).isFalse();
  }
}
