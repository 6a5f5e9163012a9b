package rushlight.rulesets.hosr;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import rushlight.engine.run.Command;
import rushlight.engine.run.Entry;
import rushlight.engine.things.Creature;
import rushlight.mechanics.creature.Vitals;
import rushlight.mechanics.time.Time;
import rushlight.modules.daily.DailyAbilities;
import rushlight.modules.daily.DailyAbility;
import rushlight.modules.goals.Goal;
import rushlight.modules.goals.Goals;
import rushlight.modules.goals.PartyGoals;
import rushlight.modules.words.Lexicon;
import rushlight.testing.Playtest;

class LevellingTest extends HosrTable {
  @Test
  void levelThreePointThreeBecomesFourWithTwoBenefitsAndATraitOrTraining() {
    reach(4);
    assertThat(table.sheet(thorn)).contains("Level 4.0");
    table.press("+1 to an attribute", thorn).with(Training.ATTRIBUTE, FINESSE.id()).now();
    assertThat(offered()).doesNotContain("+1 to an attribute");
    table.press("Martial training", thorn).now();
    table.press("One more attack", thorn).with(Levelling.ATTACK, "Missile").now();
    assertThat(
            List.of(
                thorn.get(FINESSE.most()), thorn.get(Training.MELEE), thorn.get(Training.MISSILE)))
        .containsExactly(13, 1, 2);
    assertThat(offered()).doesNotContain("Another HP die", "Another trait");
  }

  @Test
  void withNoTrainingALevelOffersOnlyAnAttributeAndAnHpDie() {
    reach(2);
    assertThat(offered())
        .contains("+1 to an attribute", "Another HP die")
        .doesNotContain(
            "A new magic word", "A new daily ability", "One more attack", "Another trait");
  }

  @Test
  void noAttributeGoesPastEighteen() {
    table.arrange(step -> VIGOR.setMost(step, thorn, 18));
    reach(2);
    table
        .press("+1 to an attribute", thorn)
        .with(Training.ATTRIBUTE, VIGOR.id())
        .isRefused("no longer on offer");
  }

  @Test
  void aNewHpDieRerollsTheTotalAndVigorBuysAnotherTryUntilTheNextRest() {
    reach(2);
    table.press("Another HP die", thorn).rolling(1, 1);
    assertThat(thorn.get(Vitals.MOST_HP)).isEqualTo(4);
    table.act(HitDice.SPEND_VIGOR, thorn).with(VIGOR.most(), 12).rolling(5, 4);
    assertThat(hpAndVigor(thorn)).containsExactly(9, 11);
    table.pass(Time.Span.REST).now();
    assertThat(offered()).doesNotContain("Spend 1 Vigor to re-roll HP");
  }

  @Test
  void undoingTheBenefitOfOneLevelLeavesThatOfTheNext() {
    reach(2);
    reach(3);
    table.press("+1 to an attribute", thorn).now();
    Entry first = table.entry("Vigor");
    table.press("Another HP die", thorn).withAnyDice();
    table.press("+1 to an attribute", thorn).with(Training.ATTRIBUTE, FINESSE.id()).now();

    table.on(first, Command.UNDO).confirmed().withAnyDice();

    assertThat(List.of(thorn.get(VIGOR.most()), thorn.get(FINESSE.most()))).containsExactly(12, 13);
  }

  @Test
  void twoLevelsAtOnceAreTakenOneAfterTheOther() {
    reach(2);
    reach(3);
    for (int level = 2; level <= 3; level++) {
      table.press("+1 to an attribute", thorn).now();
      table.press("Another HP die", thorn).withAnyDice();
    }
    assertThat(List.of(thorn.get(VIGOR.most()), thorn.get(HitDice.COUNT))).containsExactly(14, 3);
    assertThat(table.sheet(thorn)).doesNotContain("Level to take");
  }

  @Test
  void aSpecialistGainsAnAbilityAndAUseOfAnOldOneWhichComesBackOvernight() {
    reach(7);
    table.press("Special ability", thorn).with(DailyAbilities.NAME, "Feint").now();
    var feint = table.newest(DailyAbility.KIND);
    table.press("A new daily ability", thorn).now();
    table.press("Use", feint).now();
    table.press("Use", feint).now();
    table.pass(Time.Span.REST).now();
    assertThat(table.buttons(feint, Playtest.REFEREE)).doesNotContain("Use");
    table.pass(Time.Span.NIGHT).now();
    assertThat(thorn.held(DailyAbility.KIND))
        .extracting(it -> it.get(DailyAbility.LEFT))
        .containsExactly(2, 1);
  }

  @Test
  void magicTrainingLateInLifeBringsReagentsAndThenNewWords() {
    reach(10);
    table.press("Magic: two words", thorn).withAnyDice();
    table.press("A new magic word", thorn).withAnyDice();
    assertThat(thorn.get(Lexicon.KNOWN)).hasSize(3);
    assertThat(table.sheet(thorn)).contains("Reagents (d6 left)");
  }

  @Test
  void aNewArcaneCasterHasTwoWordsAndReagents() {
    var who = made("Special ability");
    assertThat(who.get(Lexicon.KNOWN)).hasSize(2);
    assertThat(who.held(DailyAbility.KIND)).hasSize(1);
    assertThat(table.sheet(who)).contains("Reagents (d6 left)");
  }

  @Test
  void aNewFaithCasterHasAD4AndNoReagents() {
    assertThat(table.sheet(made("Magic: Faith d4")))
        .contains("Faith: d4")
        .doesNotContain("Reagents");
  }

  @Test
  void aLevelDoesNotCureParalysis() {
    table.set(thorn, FINESSE.now(), 0);
    table.arrange(step -> step.raise(new Goals.Levelled(thorn, 2)));
    table.press("+1 to an attribute", thorn).with(Training.ATTRIBUTE, FINESSE.id()).now();

    assertThat(List.of(thorn.get(FINESSE.now()), thorn.get(FINESSE.most()))).containsExactly(0, 13);
  }

  private Creature made(String secondPick) {
    table.press("Make one step by step", table.scene().party()).withAnyDice();
    var who = table.newest(Creature.KIND);
    Stream.of("Magic: two words", secondPick, "Roll HP", "Join the party")
        .forEach(it -> table.press(it, who).withAnyDice());
    return who;
  }

  private void reach(int level) {
    table.set(thorn, Goals.LEVEL, level - 1);
    table.set(thorn, Goals.DONE, level - 1);
    table.press("Set a goal", thorn).with(PartyGoals.AIM, "Find the bell").now();
    table.press("Complete", table.newest(Goal.KIND)).now();
  }

  private List<String> offered() {
    return table.buttons(thorn, Playtest.playerOf(thorn));
  }
}
