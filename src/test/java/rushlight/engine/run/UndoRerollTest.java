package rushlight.engine.run;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import rushlight.engine.things.Creature;
import rushlight.mechanics.combat.Turns;
import rushlight.modules.karma.Karma;
import rushlight.rulesets.hosr.HosrTable;

class UndoRerollTest extends HosrTable {
  private final Creature goblin = table.foe("goblin");

  @Test
  void undoingARerollPutsTheOldFaceBackAndRedoTheNewOne() {
    hitAndReroll(2, 4);

    table.undo(table.entry("pays 1 Karma"));
    assertThat(hpAndVigor(thorn)).containsExactly(2, 12);
    assertThat(karma()).isEqualTo(3);

    table.on(table.entry("Undone"), Command.REDO).now();
    assertThat(hpAndVigor(thorn)).containsExactly(0, 12);
    assertThat(karma()).isEqualTo(2);
  }

  @Test
  void aDieShowsTheLastFaceThatIsStillPaidFor() {
    hitAndReroll(2, 3);
    table.reroll(table.entry("Goblin hits"), 0, thorn).rolling(4);

    table.undo(table.entry("the 2 becomes 3"));
    assertThat(hpAndVigor(thorn)).containsExactly(0, 12);

    table.undo(table.entry("the 3 becomes 4"));
    assertThat(hpAndVigor(thorn)).containsExactly(2, 12);
    assertThat(karma()).isEqualTo(3);
  }

  @Test
  void whatARerollStruckOutComesBackWhenItIsUndone() {
    table.attack(goblin, thorn).rolling(6);
    table.answerPrompt(thorn).rolling(11);
    table.reroll(table.entry("Goblin hits"), 0, thorn).rolling(2);

    table.undo(table.entry("pays 1 Karma"));

    assertThat(thorn.isUp()).isFalse();
    assertThat(karma()).isEqualTo(4);
  }

  @Test
  void goingBackToARollTakesBackItsReroll() {
    hitAndReroll(2, 4);

    table.on(table.entry("Goblin hits"), Command.GO_BACK).confirmed().now();

    assertThat(hpAndVigor(thorn)).containsExactly(2, 12);
    assertThat(karma()).isEqualTo(3);
  }

  @Test
  void karmaSpentOnAnUndoneRollIsGivenBack() {
    hitAndReroll(2, 4);

    table.undo(table.entry("Goblin hits"));
    assertThat(karma()).isEqualTo(3);

    table.on(table.entry("Undone"), Command.REDO).now();
    assertThat(hpAndVigor(thorn)).containsExactly(0, 12);
    assertThat(karma()).isEqualTo(2);
  }

  @Test
  void soIsKarmaSpentOnARollThatAnUndoMakesNeedless() {
    table.attack(goblin, thorn).rolling(6);
    table.answerPrompt(thorn).rolling(11);
    table.reroll(table.entry("fails"), 0, thorn).rolling(19);

    table.undo(table.entry("Goblin hits"));

    assertThat(karma()).isEqualTo(3);
  }

  @Test
  void aRerollThatKeepsSomeoneUpKeepsTheirTurn() {
    fallWhileWrenEndsTheTurn();

    table.reroll(table.entry("Thorn fails"), 0, thorn).rolling(1);
    assertThat(fight.waitsFor(thorn)).isTrue();

    table.undo(table.entry("pays 1 Karma"));
    assertThat(active()).isEqualTo("2 Foes");
  }

  @Test
  void soDoesUndoingTheBlowThatFelledThem() {
    fallWhileWrenEndsTheTurn();

    table.undo(table.entry("Goblin hits"));

    assertThat(fight.waitsFor(thorn)).isTrue();
  }

  @Test
  void theTurnDoesNotComeBackOnceTheNextSideHasActed() {
    fallWhileWrenEndsTheTurn();
    table.foe("wolf");
    table.act(Turns.PASS, goblin).now();

    table.reroll(table.entry("Thorn fails"), 0, thorn).rolling(1);

    assertThat(active()).isEqualTo("2 Foes");
  }

  private void fallWhileWrenEndsTheTurn() {
    Creature wren = adventurer("Wren");
    startWithTheParty();
    table.nextTurn().now();
    table.attack(goblin, thorn).rolling(6);
    table.answerPrompt(thorn).rolling(11);
    table.act(Turns.PASS, wren).now();
  }

  private void hitAndReroll(int first, int second) {
    table.attack(goblin, thorn).rolling(first);
    table.reroll(table.entry("Goblin hits"), 0, thorn).rolling(second);
  }

  private int karma() {
    return thorn.get(Karma.POINTS);
  }
}
