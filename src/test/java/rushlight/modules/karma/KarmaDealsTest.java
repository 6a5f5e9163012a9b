package rushlight.modules.karma;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import rushlight.engine.things.Prompt;
import rushlight.mechanics.saves.RollCall;
import rushlight.rulesets.hosr.HosrTable;
import rushlight.testing.Playtest;

class KarmaDealsTest extends HosrTable {
  @Test
  void theRefereeAwardsKarmaToSomeOrToAll() {
    var wren = adventurer("Wren");
    table.act(KarmaAwards.AWARD, table.scene().party()).now();
    table
        .act(KarmaAwards.AWARD, table.scene().party())
        .with(RollCall.WHO, List.of(wren.id()))
        .with(KarmaAwards.POINTS, 2)
        .with(KarmaAwards.REASON, "the snacks")
        .now();
    assertThat(List.of(thorn.get(Karma.POINTS), wren.get(Karma.POINTS))).containsExactly(4, 6);
    assertThat(table.log()).contains("2 Karma to Wren, for the snacks");
    assertThat(table.buttons(table.scene().party(), Playtest.playerOf(wren)))
        .doesNotContain("Award Karma");
  }

  @Test
  void aProposalCostsWhatTheRefereeAsksOnceThePlayerAgrees() {
    table.press("Karma", propose()).typing("price", "2").now();
    assertThat(thorn.get(Karma.POINTS)).isEqualTo(3);
    table.press("Pay 2 Karma", table.newest(Prompt.KIND)).now();
    assertThat(thorn.get(Karma.POINTS)).isEqualTo(1);
    assertThat(table.log()).contains("it is so: “a door”");
  }

  @Test
  void aRefusedProposalCostsNothing() {
    var proposal = propose();
    assertThat(table.buttons(proposal, Playtest.playerOf(thorn))).isEmpty();
    assertThat(table.buttons(thorn, Playtest.playerOf(thorn))).doesNotContain("Propose a change");
    table.press("Refuse", proposal).now();
    assertThat(thorn.get(Karma.POINTS)).isEqualTo(3);
    assertThat(table.log(Playtest.playerOf(thorn))).contains("The referee refuses: “a door”");
  }

  @Test
  void aPriceBeyondThePlayersMeansCanOnlyBeLetGo() {
    table.press("Another price", propose()).typing("price", "4").now();
    table
        .press("Pay 4 Karma", table.newest(Prompt.KIND))
        .isRefused("costs 4 Karma, and Thorn has 3");
    table.press("Let it go", table.newest(Prompt.KIND)).now();
    assertThat(table.scene().all(Prompt.KIND)).isEmpty();
  }

  private Prompt propose() {
    table.act(KarmaProposals.PROPOSE, thorn).with(KarmaProposals.CHANGE, "a door").now();
    return table.newest(Prompt.KIND);
  }
}
