package rushlight.mechanics.party;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import rushlight.engine.state.Field;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Party;
import rushlight.mechanics.creature.Fate;
import rushlight.mechanics.creature.Vitals;
import rushlight.mechanics.time.Time;
import rushlight.rulesets.hosr.HosrTable;
import rushlight.testing.Playtest;

class RosterTest extends HosrTable {
  private final Party party = table.scene().party();
  private final Creature wren = adventurer("Wren");

  @Test
  void someoneAwayIsLeftOutOfRestsAndFightsAndRejoinsTheOneThatIsOn() {
    table.set(wren, Vitals.HP, 1);
    table.press("Mark as away", wren).now();
    table.pass(Time.Span.REST).withAnyDice();
    table.foe("goblin");
    startWithTheParty();

    assertThat(wren.get(Vitals.HP)).isEqualTo(1);
    assertThat(fight.includes(wren)).isFalse();
    table.press("Rejoin", wren).now();
    assertThat(fight.waitsFor(wren)).isTrue();
  }

  @Test
  void nobodySlipsAwayFromAFightOrFromDying() {
    table.foe("goblin");
    startWithTheParty();
    assertThat(table.buttons(wren, Playtest.playerOf(wren)))
        .doesNotContain("Mark as away", "Retire");
    assertThat(table.buttons(wren, Playtest.REFEREE)).contains("Mark as away");
    table.set(wren, Creature.FOOTING, Creature.Footing.DOWN);
    assertThat(table.buttons(wren, Playtest.REFEREE)).doesNotContain("Mark as away");
  }

  @Test
  void theDeadAreBuriedWithTheirCauseAndTheirPlayerIsBackInOneClick() {
    table.hiddenFoe("Lurker");
    table.foes("goblin ×2");
    startWithTheParty();
    table.damage(thorn, 99).withAnyDice();
    table.edit(thorn, Graveyard.EPITAPH, "He went first").now();
    var heir = table.rolledCharacter("Thorn");

    assertThat(Graveyard.of(party)).containsExactly(thorn);
    assertThat(table.sheet(thorn)).contains("of their wounds (against Goblin)", "He went first");
    assertThat(party.present()).containsExactly(wren, heir);
    assertThat(fight.waitsFor(heir)).isTrue();
    table.undo(table.entry("Thorn dies"));
    assertThat(Graveyard.of(party)).isEmpty();
  }

  @Test
  void anyoneChangesTheMarchingOrderAndTwoTapsAtOnceMoveOnePlace() {
    var moss = adventurer("Moss");
    var first = table.press("Forward", moss).by(Playtest.playerOf(thorn));
    var second = table.press("Forward", moss);
    first.now();
    second.isRefused("moved on");

    assertThat(party.present()).containsExactly(thorn, moss, wren);
    table.undo(table.entry("Moss marches ahead of Wren"));
    assertThat(party.present()).containsExactly(thorn, wren, moss);
  }

  @Test
  void aCauseOfDeathIsEditedAsOneLineOfPlainText() {
    table.damage(thorn, 99).withAnyDice();

    table.edit(thorn, Fate.CAUSE, "x".repeat(201)).isRefused("200");
    table.edit(thorn, Fate.CAUSE, "ate {} mushrooms").now();

    assertThat(table.sheet(thorn)).contains("ate {} mushrooms");
    assertThat(table.log(Playtest.REFEREE)).contains("of their wounds → ate {} mushrooms");
  }

  @Test
  void aCauseOfDeathStoredInFormatOneIsStillRead() {
    table.damage(thorn, 99).withAnyDice();

    table.set(thorn, Field.line(Fate.CAUSE.key(), "Cause of death"), "of fever");

    assertThat(thorn.get(Fate.CAUSE)).hasToString("of fever");
  }
}
