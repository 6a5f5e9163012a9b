package rushlight.engine.run;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import rushlight.engine.things.Clock;
import rushlight.mechanics.time.Time;
import rushlight.rulesets.hosr.HosrTable;
import rushlight.testing.Playtest;

class FollowUpTest extends HosrTable {
  @Test
  void theRefereeAloneIsToldWhyOneWasRefused() {
    table.set(table.scene().clock(), Clock.NOW, 23_999 * Clock.DAY);

    table.pass(Time.Span.WEEK).now();

    assertThat(table.log()).contains("was not done. The calendar ends");
    assertThat(table.log(Playtest.playerOf(thorn))).doesNotContain("not done");
  }

  @Test
  void oneWithNothingLeftToDoIsDroppedInSilence() {
    adventurer("Wren");
    table.foe("goblin");

    startWithTheParty();

    assertThat(table.log()).containsOnlyOnce("Round 1").doesNotContain("not done");
  }
}
