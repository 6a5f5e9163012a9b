package rushlight.modules.goals;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import rushlight.mechanics.saves.RollCall;
import rushlight.rulesets.hosr.HosrTable;
import rushlight.testing.Playtest;

class GoalsTest extends HosrTable {
  @Test
  void aCharacterHasOneGoalAtATimeAndOnlyTheRefereeCompletesIt() {
    var player = Playtest.playerOf(thorn);
    table.press("Set a goal", thorn).with(PartyGoals.AIM, "Find the bell").now();
    var goal = table.newest(Goal.KIND);
    assertThat(table.buttons(thorn, player)).doesNotContain("Set a goal");
    assertThat(table.buttons(goal, player)).containsExactly("Give up");
    assertThat(table.buttons(goal, Playtest.player("Wren"))).isEmpty();
    table.press("Complete", goal).now();
    assertThat(table.sheet(thorn)).contains("Level 1.1", "1 goal to level 2");
    assertThat(table.buttons(thorn, player)).contains("Set a goal");
  }

  @Test
  void aPartyGoalCountsForThoseWhoTookPart() {
    var wren = adventurer("Wren");
    var first = shared("Drain the crypt");
    var second = shared("Ring the bell");
    table.press("Complete", first).now();
    table.press("Complete", second).with(RollCall.WHO, List.of(wren.id())).now();
    assertThat(List.of(Goals.level(thorn), Goals.level(wren))).containsExactly("1.1", "2.0");
  }

  @Test
  void tenGoalsAtLevelTenAreNotOne() {
    table.set(thorn, Goals.LEVEL, 10);
    table.set(thorn, Goals.DONE, 9);
    table.press("Complete", shared("One")).now();
    assertThat(Goals.level(thorn)).isEqualTo("10.10");
    table.press("Complete", shared("Two")).now();
    assertThat(Goals.level(thorn)).isEqualTo("11.0");
  }

  private Goal shared(String aim) {
    table
        .act(PartyGoals.SET, table.scene().party())
        .by(Playtest.playerOf(thorn))
        .with(PartyGoals.AIM, aim)
        .now();
    return table.newest(Goal.KIND);
  }
}
