package rushlight.modules.supplies;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Field;
import rushlight.engine.things.Item;
import rushlight.engine.things.Party;
import rushlight.rulesets.hosr.HosrTable;
import rushlight.testing.Playtest;

class RiskDiceTest extends HosrTable {
  private final Party party = table.scene().party();

  @Test
  void theRefereesOwnDieStepsDownOnOneToThreeAndCanBeRefilled() {
    var water = add("Water", 12, false);
    table.press("Roll", water).rolling(4);
    assertThat(table.sheet(party)).contains("Water (d12)");
    for (int sides = 12; sides >= 4; sides -= 2) {
      assertThat(water.get(RiskDie.SIDES)).isEqualTo(sides);
      table.press("Roll", water).rolling(3);
    }
    assertThat(table.sheet(party)).contains("Water (spent)");
    table.press("Refill", water).now();
    assertThat(water.get(RiskDie.SIDES)).isEqualTo(12);
  }

  @Test
  void playersNeitherRollTheRefereesDiceNorHearOfSecretOnes() {
    var player = Playtest.playerOf(thorn);
    assertThat(table.buttons(add("Water", 8, false), player)).isEmpty();
    table.press("Roll", add("Ambush", 6, true)).rolling(1);
    assertThat(table.log(player)).contains("Water").doesNotContain("Ambush");
  }

  @Test
  void anyItemCanBeGivenADie() {
    var chalk = table.give(thorn, "Chalk");
    table.edit(chalk, RiskDie.SIDES, "8").now();
    table.press("Use", chalk).rolling(1);
    assertThat(table.sheet(thorn)).contains("d6 left");
  }

  @Test
  void suppliesAreCountedUntilTheTableSwitchesToDice() {
    assertThat(table.give(thorn, "Rations").get(Item.USES)).isEqualTo(3);
    table.edit(table.scene().options(), Field.flag("risk.supplies", ""), "true").now();
    var oil = table.give(thorn, "Oil can");
    assertThat(List.of(oil.get(Item.USES), oil.get(RiskDie.SIDES))).containsExactly(0, 8);
  }

  private Entity add(String name, int sides, boolean secret) {
    table
        .press("Add a risk die", party)
        .with(RiskDice.NAME, name)
        .with(RiskDie.FULL, sides)
        .with(Entity.SECRET, secret)
        .now();
    return table.newest(RiskDice.KIND);
  }
}
