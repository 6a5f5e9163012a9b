package rushlight.rulesets.oddhouse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rushlight.engine.api.ConfirmationNeeded;
import rushlight.engine.state.Entity;
import rushlight.engine.things.Creature;
import rushlight.mechanics.time.Time;
import rushlight.modules.wounds.Bleeding;
import rushlight.modules.wounds.Wounds;
import rushlight.text.Message;

class OddHouseBleedingTest extends OddHouseTable {
  private final Creature greta = adventurer("Greta");

  private void finishRound() {
    int round = table.scene().fight().round();
    while (table.scene().fight().round() == round) {
      table.nextTurn().now();
    }
  }

  @Test
  void fallingInRoundTwoWithTwoStrengthIsDeathAfterRoundFour() {
    table.foe("goblin");
    startWithTheParty();
    finishRound();
    fell(haans, 10);
    finishRound();
    assertThat(str(haans)).isEqualTo(2);

    finishRound();
    assertThat(str(haans)).isEqualTo(1);
    assertThat(table.sheet(haans)).contains("Bleeding (dies in 1 minute unless tended)");

    finishRound();
    assertThat(table.log()).contains("Haans dies from loss of blood");
  }

  @Test
  void answeringTheSaveLateBuysNoTime() {
    table.foe("goblin");
    startWithTheParty();
    table.damage(haans, 5).now();
    finishRound();
    finishRound();
    table.answerPrompt(haans).rolling(20);

    assertThat(str(haans)).isEqualTo(9);
  }

  @Test
  void bleedingGoesOnOutsideAFightUntilAnAllyStopsIt() {
    fell(haans, 2);
    table.pass(Time.Span.ROUND).now();
    table.press("Tend Haans", greta).now();
    table.pass(Time.Span.REST).now();

    assertThat(str(haans)).isEqualTo(9);
    assertThat(haans.isUp()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"2, Haans dies in 10 minutes unless tended", "1, Haans would bleed for 10 STR"})
  void theRefereeIsWarnedBeforeTimeTakesItsToll(int lost, String warning) {
    fell(haans, lost);

    assertThatThrownBy(table.press("10 min", table.scene().clock())::now)
        .isInstanceOfSatisfying(
            ConfirmationNeeded.class,
            it ->
                assertThat(it.details().stream().map(Message::toString).toList())
                    .containsExactly(warning));
  }

  @Test
  void theWarningCoversASaveThatIsStillOwed() {
    table.damage(haans, 8).now();

    assertThatThrownBy(table.press("10 min", table.scene().clock())::now)
        .isInstanceOf(ConfirmationNeeded.class);
  }

  @Test
  void withoutBleedingTheFallenHaveTheOrdinaryHour() {
    table.option(Bleeding.ON, false);
    fell(haans, 10);
    table.pass(Time.Span.TURN).now();
    assertThat(str(haans)).isEqualTo(2);

    table.pass(Time.Span.HOUR).now();
    assertThat(table.log()).contains("Haans dies untended");
  }

  @Test
  void eachLossOfStrengthIsAWoundAndThoseWithAnEffectOutlastAWeek() {
    wound(haans, 2);
    wound(haans, 1);
    table
        .press("Describe", haans.held(Wounds.KIND).get(0))
        .with(Entity.NAME, "Gored thigh")
        .with(Wounds.EFFECT, "cannot run")
        .now();
    assertThat(haans.held(Wounds.KIND)).hasSize(2);

    table.pass(Time.Span.WEEK).rolling(6);
    assertThat(str(haans)).isEqualTo(12);
    assertThat(haans.held(Wounds.KIND)).hasSize(1);
    assertThat(table.sheet(haans)).contains("Gored thigh (cannot run, −2 STR, day 1)");
  }

  @Test
  void theFirstAidOfAShortRestStopsTheBleeding() {
    fell(haans, 10);

    table.press("Short rest", table.scene().party()).now();

    assertThat(str(haans)).isEqualTo(2);
    assertThat(haans.isUp()).isTrue();
  }

  @Test
  void withNobodyUpThereIsNoFirstAid() {
    fell(haans, 10);
    fell(greta, 10);

    assertThatThrownBy(table.press("Short rest", table.scene().party())::now)
        .isInstanceOf(ConfirmationNeeded.class);
    table.pass(Time.Span.REST).now();

    assertThat(haans.isDead()).isTrue();
  }
}
