package rushlight.engine.run;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Viewer;
import rushlight.mechanics.creature.Vitals;
import rushlight.modules.karma.Karma;
import rushlight.modules.odd.Score;
import rushlight.rulesets.hosr.HosrTable;
import rushlight.testing.Playtest;

class HandEditTest extends HosrTable {
  @ParameterizedTest
  @CsvSource({"1, 1", "-2, 1", "−2, 1", "-50, 0", "+50, 3", "' 2 ', 2"})
  void aNumberIsSetOrShiftedWithinItsBounds(String typed, int hp) {
    table.edit(thorn, Vitals.HP, typed).now();

    assertThat(thorn.get(Vitals.HP)).isEqualTo(hp);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "50|HP must be from 0 to 3, not 50",
        "''|HP needs a whole number",
        "abc|not “abc”",
        "1.5|not “1.5”"
      })
  void anythingElseIsRefusedWithTheReason(String typed, String why) {
    table.edit(thorn, Vitals.HP, typed).isRefused(why);
  }

  @Test
  void aClashSaysWhoChangedWhat() {
    Playtest.Act slow = table.edit(thorn, Vitals.HP, "2");
    table.edit(thorn, Vitals.HP, "1").by(Playtest.REFEREE).now();

    slow.isRefused("Referee changed HP to “1”");
  }

  @Test
  void anEditThatChangesNothingIsNoEntry() {
    Log before = table.game().log();
    table.edit(thorn, Vitals.HP, "3").now();

    assertThat(table.game().log()).isEqualTo(before);
  }

  @Test
  void aPlayerEditsOnlyWhatIsTheirs() {
    Viewer player = Playtest.playerOf(thorn);

    table.edit(adventurer("Wren"), Vitals.HP, "1").by(player).isRefused("not yours");
    table.edit(table.foe("goblin"), Vitals.HP, "1").by(player).isRefused("not yours");
    table.edit(thorn, Karma.POINTS, "9").isRefused("not yours");
    table.edit(thorn, Entity.SEAT, "Wren").isRefused("not yours");
    table.edit(table.scene().options(), Score.ROLL_HIGH, "true").by(player).isRefused("not yours");
    table.edit(table.hiddenFoe("wolf"), Vitals.HP, "1").by(player).isRefused("no longer here");
  }
}
