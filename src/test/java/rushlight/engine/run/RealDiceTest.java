package rushlight.engine.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import rushlight.engine.state.Field;
import rushlight.engine.state.Lists;
import rushlight.engine.state.Viewer;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Item;
import rushlight.engine.things.Options;
import rushlight.engine.things.Prompt;
import rushlight.mechanics.combat.Initiative;
import rushlight.mechanics.talk.Talk;
import rushlight.rulesets.hosr.HosrTable;
import rushlight.testing.Playtest;
import rushlight.text.Message;

class RealDiceTest extends HosrTable {
  private final Creature goblin = table.foe("goblin");
  private final Viewer player = Playtest.playerOf(thorn);

  @BeforeEach
  void pickUpRealDice() {
    table.press("Use real dice", table.scene().party()).by(player).now();
  }

  @Test
  void aTypedFaceCountsAndIsMarked() {
    table.save(thorn, VIGOR).now();
    type("14").now();

    assertThat(table.entry("fails").faces()).singleElement().matches(Face::real);
    assertThat(table.scene().all(Prompt.KIND)).isEmpty();
  }

  @Test
  void facesAreChecked() {
    table.act(Talk.SAY, table.scene().party()).by(player).with(Talk.TEXT, "2d6").now();

    type("3").isRefused("Type 2 faces, not 1");
    type("3 7").isRefused("from 1 to 6, not 7");
    type("3, 6").now();
    assertThat(table.log()).contains("[3][6] = 9");
  }

  @Test
  void eachExplosionIsAskedForAndTheFacesSoFarAreKept() {
    table.act(Talk.SAY, table.scene().party()).by(player).with(Talk.TEXT, "d6!").now();
    type("6").now();
    table
        .act(Talk.SAY, table.scene().party())
        .by(player)
        .with(Talk.TEXT, "d6!")
        .isRefused("waiting");
    table.press("Roll for me", table.newest(Prompt.KIND)).rolling(2);

    assertThat(table.log()).contains("[6] → [2] = 8");
  }

  @Test
  void aVolleyWaitsForTheTypedDieAndKeepsTheServers() {
    Creature wren = adventurer("Wren");
    table.option(Initiative.METHOD, Initiative.Method.BY_HAND);
    table.startFight().now();
    table.attack(wren, goblin).now();
    table.attack(thorn, goblin).rolling(4);
    assertThat(active()).isEqualTo("1 The party");

    type("2").now();

    assertThat(table.log()).contains("[4](2) − 1 armour = 3");
    assertThat(active()).isEqualTo("1 Foes");
  }

  @Test
  void aRerollIsTypedToo() {
    table.attack(goblin, thorn).rolling(4);
    table.reroll(table.entry("Goblin hits"), 0, thorn).now();
    type("1").now();

    assertThat(table.sheet(thorn)).contains("HP: 3", "Karma: 2");
  }

  @Test
  void theRefereeRollsForTheSlowWithoutWaiting() {
    table.startFight().now();
    table.press("Roll for the rest", fight).rolling(3);

    assertThat(active()).isEqualTo("1 The party");
  }

  @Test
  void theRefereeCanTurnThemOff() {
    table
        .edit(table.scene().options(), Field.flag("realDice.allowed", "").starting(true), "false")
        .now();
    table.save(thorn, VIGOR).rolling(3);

    assertThat(table.buttons(table.scene().party(), player))
        .noneMatch(it -> it.contains("real dice"));
  }

  @Test
  void aSeatCannotPileUpRollsThatWaitForTheirDice() {
    IntStream.rangeClosed(1, 20).forEach(n -> say("d6! + " + n).now());
    say("d8").isRefused("20 rolls waiting");

    type("6").now();
    type("1").now();
    assertThat(table.log()).contains("= 27");
    say("d8").now();
  }

  @Test
  void diceForWhatNoLongerAppliesAreNotDroppedInSilence() {
    table.attack(thorn, goblin).now();

    table.press("Remove", goblin).now();

    assertThat(pads()).isEmpty();
    assertThat(table.log(player))
        .contains("this roll is not needed: Thorn: damage, against Goblin");
    assertThat(table.log(Playtest.player("another"))).doesNotContain("not needed");
  }

  @Test
  void nextAsksBeforeItRollsAnAttackThatIsBeingTypedIn() {
    startByHand();
    table.attack(thorn, goblin).now();

    assertThat(table.nextTurn().question().details().stream().map(Message::toString).toList())
        .containsExactly("Thorn: damage, against Goblin");
    table.nextTurn().confirmed().rolling(3);

    assertThat(table.log()).contains("Thorn hits");
    assertThat(active()).isEqualTo("1 Foes");
  }

  @Test
  void nextWaitsForTheDiceOfAnAttackThatItHasJustCalledFor() {
    adventurer("Wren");
    startByHand();
    table.attack(thorn, goblin).now();

    table.nextTurn().now();
    assertThat(table.log()).contains("The turn cannot end until its dice have been typed in.");
    type("3").now();

    assertThat(table.log()).contains("Thorn hits");
  }

  @Test
  void anAttackThatIsTakenBackTakesItsPadWithIt() {
    Creature wolf = table.foe("wolf");
    startByHand();
    table.attack(thorn, goblin).now();

    table.press("Take back", thorn).now();
    table.attack(thorn, wolf).now();

    assertThat(pads()).containsExactly("Thorn: damage, against Wolf");
  }

  @Test
  void theEndOfTheFightLeavesNoPad() {
    startByHand();
    table.attack(thorn, goblin).now();

    table.press("End fight", fight).now();

    assertThat(pads()).isEmpty();
  }

  @Test
  void aDismissedPadStaysAwayAndTheRestOfItsVolleyIsRolled() {
    Creature wren = adventurer("Wren");
    startByHand();
    table.attack(thorn, goblin).now();
    table.attack(wren, goblin).now();

    table.press("Dismiss", table.newest(Prompt.KIND)).rolling(3);

    assertThat(pads()).isEmpty();
    assertThat(table.log()).contains("Wren hits").doesNotContain("Thorn hits");
  }

  @Test
  void aSaveThatIsUndoneOrRolledByTheRefereeTakesItsPadWithIt() {
    table.damage(thorn, 6).now();
    table.answerPrompt(thorn).now();
    table.undo(table.entry("takes damage"));
    assertThat(pads()).isEmpty();

    table.damage(thorn, 6).now();
    table.answerPrompt(thorn).now();
    table.answerPrompt(thorn).by(Playtest.REFEREE).rolling(3);
    assertThat(pads()).isEmpty();
  }

  @Test
  void aPadAsksForAnotherDieWhenItsAttackComesToNeedOne() {
    table.attack(thorn, goblin).now();

    table.edit(thorn.items().get(1), Item.DAMAGE, "d10").by(Playtest.REFEREE).now();
    type("10").withAnyDice();

    assertThat(table.log()).contains("[10]");
  }

  @Test
  void aNewDieThatAnUndoNeedsIsTypedToo() {
    table.option(Options.AUTOMATIC_SAVES, true);
    table.give(thorn, "Shield");
    table.press("Use real dice", table.scene().party()).now();
    table.damage(thorn, 4).now();
    table.damage(thorn, 3).now();

    table.on(table.entry("gains Shield"), Command.UNDO).confirmed().now();
    type("20").now();

    assertThat(thorn.isDown()).isTrue();
    assertThat(table.sheet(thorn)).doesNotContain("Shield");
  }

  private void startByHand() {
    table.option(Initiative.METHOD, Initiative.Method.BY_HAND);
    table.startFight().now();
  }

  private List<String> pads() {
    return Lists.each(table.scene().all(Prompt.KIND), Prompt::toString);
  }

  private Playtest.Act say(String text) {
    return table.act(Talk.SAY, table.scene().party()).by(player).with(Talk.TEXT, text);
  }

  private Playtest.Act type(String faces) {
    return table.press("Enter", table.newest(Prompt.KIND)).typing("faces", faces);
  }
}
