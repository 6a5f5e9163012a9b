package rushlight.mechanics.talk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import rushlight.engine.api.ConfirmationNeeded;
import rushlight.engine.state.Field;
import rushlight.engine.state.Viewer;
import rushlight.engine.things.Creature;
import rushlight.mechanics.creature.Vitals;
import rushlight.rulesets.harrow.Harrow;
import rushlight.rulesets.hosr.HosrTable;
import rushlight.rulesets.osehouse.OseHouse;
import rushlight.testing.Playtest;

class TypedRollsTest extends HosrTable {
  private static Playtest.Act say(Playtest at, String text) {
    return at.act(Talk.SAY, at.scene().party()).by(Playtest.player("Thorn")).with(Talk.TEXT, text);
  }

  @Test
  void aRepeatGivesEachRollItsOwnLine() {
    say(table, "2x2d6 scores").rolling(1, 2, 5, 6);

    assertThat(table.log()).contains("rolls 2#2d6 for “scores”\n[1][2] = 3\n[5][6] = 11\n");
  }

  @Test
  void theCommandsOfOtherTablesKeepAMessageSecret() {
    say(table, "/w gm I pocket the gem").now();
    say(table, "/gmroll d20 to pocket it").rolling(7);
    say(table, "/gr d6").rolling(3);

    assertThat(table.log()).contains("(to the referee) I pocket the gem", "[7]", "[3]");
    assertThat(table.log(Playtest.player("Wren"))).doesNotContain("pocket", "[7]", "[3]");
  }

  @Test
  void aWhisperToNobodyKnownIsNotSaid() {
    say(table, "/w Nobody the ring is cursed").by(Viewer.SYSTEM).isRefused("a player's name");
  }

  @Test
  void aSecondRollIsNotTakenForAComment() {
    say(table, "d20 and d8").isRefused("but not “and d8”");
  }

  @Test
  void aCommentDoesNotSayForTwice() {
    say(table, "d20-2 for darkness").rolling(7);

    assertThat(table.log()).contains("for “darkness”");
  }

  @Test
  void targetsAndCountsSayHowItWent() {
    say(table, "2-in-6").rolling(2);
    say(table, "d20<=12").rolling(13);
    say(table, "3d6 count 5+").rolling(5, 1, 6);

    assertThat(table.log())
        .contains("[2] is a success", "[13] is a failure", "[5](1)[6] = 2 successes");
  }

  @Test
  void diceInDoubleBracketsAreRolledInsideASentence() {
    say(table, "I find [[1d6+1]] coins in [[the well]]").rolling(4);
    say(table, "d8s are best").now();

    assertThat(table.log())
        .contains("Thorn's player says “I find 5 coins in [[the well]]”", "d8s are best");
    say(table, "See [[60d6]] and [[60d6]]").isRefused("100 dice at most");
  }

  @Test
  void aScoreIsReadFromTheRollersOwnSheet() {
    table.set(adventurer("Wren"), VIGOR.now(), 3);
    say(table, "d20<=vig").rolling(12);

    assertThat(table.log()).contains("Thorn rolls d20≤12\n[12] is a success");
    say(table, "d20+LUCK").isRefused("Vigor, Finesse and Presence");
    say(table, "d20<=STR").by(Playtest.player("Nobody")).isRefused("no character");
  }

  @Test
  void aGameWithNoBonusesAsksWhatAddingAScoreMeans() {
    assertThatThrownBy(say(table, "d20+STR")::now).hasMessageContaining("no bonus for Vigor");

    say(table, "d20+STR").with(ConfirmationNeeded.SURE, thorn.id() + "/add").rolling(5);
    say(table, "d20+STR").with(ConfirmationNeeded.SURE, thorn.id() + "/under").rolling(13);

    assertThat(table.log()).contains("(Vigor)  = 17", "[13] is a failure");
  }

  @Test
  void theRefereeIsAskedWhoseSheetIsMeant() {
    Creature wren = adventurer("Wren");
    var roll = say(table, "d20<=Finesse").by(Playtest.REFEREE);
    assertThatThrownBy(roll::now).hasMessageContaining("Whose sheet");

    roll.with(ConfirmationNeeded.SURE, wren.id()).rolling(1);

    assertThat(table.log()).contains("Wren rolls d20≤12");
  }

  @Test
  void aScoreAddsWhatItsGameGivesForIt() {
    var ose = new Playtest(OseHouse.RULESET);
    ose.set(ose.character("Thorn"), Field.number("osehouse.phys", "PHYS"), 7);
    var harrow = new Playtest(Harrow.RULESET);
    harrow.character("Thorn");

    say(ose, "d20+STR").rolling(10);
    say(harrow, "d20+might").rolling(10, 4);

    assertThat(ose.log()).contains("rolls d20−1[PHYS]", "= 9");
    assertThat(harrow.log()).contains("rolls d20+d6[Might]", "= 14");
  }

  @Test
  void damageIsNeverBelowZero() {
    table.act(Vitals.HURT, thorn).by(Playtest.REFEREE).with(Vitals.AMOUNT, "d6-9").rolling(5);

    assertThat(table.log()).contains("= 0").doesNotContain("-4");
    assertThat(hpAndVigor(thorn)).containsExactly(3, 12);
  }
}
