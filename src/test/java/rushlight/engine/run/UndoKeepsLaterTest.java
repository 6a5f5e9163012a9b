package rushlight.engine.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import rushlight.engine.state.Field;
import rushlight.engine.things.Clock;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Item;
import rushlight.mechanics.time.Time;
import rushlight.modules.bx.Caster;
import rushlight.rulesets.oddbx.OddBx;
import rushlight.testing.Playtest;

/**
 * What was done after an undone entry stands, though a count or the clock is no longer the same.
 */
class UndoKeepsLaterTest {
  private final Playtest table = new Playtest(OddBx.RULESET);
  private final Clock clock = table.scene().clock();
  private final Creature thorn = table.character("Thorn");

  @Test
  void aLaterUseOfTheSameItemStands() {
    Item rations = table.give(thorn, "Rations");
    table.press("Eat", rations).now();
    Entry first = table.entry("2 left");
    table.press("Eat", rations).now();

    table.on(first, Command.UNDO).now();

    assertThat(rations.get(Item.USES)).isEqualTo(2);
  }

  @Test
  void aLaterSpellStaysCast() {
    Creature wizard = table.character("Wren");
    table.set(wizard, Field.line("oddbx.class", "Class"), "MAGIC_USER");
    table.set(wizard, Caster.READY, List.of("Hold Portal", "Read Magic"));
    table.press("Cast Hold Portal", wizard).now();
    table.press("Cast Read Magic", wizard).now();

    table.on(table.entry("casts Hold Portal"), Command.UNDO).now();

    assertThat(wizard.get(Caster.READY)).containsExactly("Hold Portal");
  }

  @Test
  void aLaterTurnOfExploringStands() {
    int start = clock.now();
    table.pass(Time.Span.HOUR).now();
    table.press("Explore a turn", clock).now();

    table.on(table.entry("An hour passes"), Command.UNDO).now();

    assertThat(clock.now()).isEqualTo(start + Clock.TURN);
  }

  @Test
  void aTorchThatWasLitAfterAnUndoneWeekBurnsNoLongerForIt() {
    Item torch = table.give(thorn, "Torch");
    table.pass(Time.Span.WEEK).withAnyDice();
    table.press("Light", torch).now();

    table.on(table.entry("A week"), Command.UNDO).now();
    assertThat(clock.reminders().toString()).isEqualTo("torch 6 turns left");

    table.on(table.entry("Undone"), Command.REDO).now();
    assertThat(clock.reminders().toString()).isEqualTo("torch 6 turns left");
  }
}
