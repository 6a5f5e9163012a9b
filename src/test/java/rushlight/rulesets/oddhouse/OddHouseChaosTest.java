package rushlight.rulesets.oddhouse;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import rushlight.modules.chaos.ChaosMagic;
import rushlight.modules.goals.Ladder;
import rushlight.modules.goals.Rank;
import rushlight.testing.Playtest;

class OddHouseChaosTest extends OddHouseTable {
  OddHouseChaosTest() {
    table.set(haans, ChaosMagic.WIZARD, true);
  }

  private Playtest.Act cast(int dice, int number) {
    return table
        .act(ChaosMagic.CAST, haans)
        .with(ChaosMagic.DICE, dice)
        .with(ChaosMagic.NUMBER, number);
  }

  @Test
  void anExpertsThreeDiceExplodeToEighteenWithAPerilForEachSix() {
    table.set(haans, Ladder.RANK, Rank.EXPERT);
    cast(3, 12).rolling(6, 2, 3, 6, 1);

    assertThat(table.log()).contains("= 18 against 12: cast", "Minor peril", "Major peril");
  }

  @Test
  void theNumberMustBeBeaten() {
    cast(1, 5).rolling(5);

    assertThat(table.log()).contains(": fails").doesNotContain("peril");
  }

  @Test
  void aPerilComesWhetherOrNotTheSpellWorks() {
    cast(1, 12).rolling(6, 1);
    assertThat(table.log()).contains(": fails", "Minor peril");
  }

  @Test
  void aTableMayTakeOnlyTheWorstPeril() {
    table.option(ChaosMagic.ONE_PERIL, true);

    cast(1, 12).rolling(6, 6, 6, 6, 1);

    assertThat(table.log()).containsOnlyOnce(" peril for").contains("Catastrophic peril");
  }

  @Test
  void aNoviceHasOneDie() {
    cast(2, 7).isRefused("no longer on offer");
  }

  @Test
  void theSheetGivesTheExactChanceToBeatSeven() {
    table.set(haans, Ladder.RANK, Rank.EXPERT);

    assertThat(table.sheet(haans)).containsSubsequence("2d6 (", "7: 47%", "3d6 (", "7: 84%");
  }

  @Test
  void aTableOfVancianMagicHasNoCastingDice() {
    table.option(Wizardry.SYSTEMS, Wizardry.Systems.VANCIAN);

    assertThat(buttons(haans)).doesNotContain("Cast a spell");
  }
}
