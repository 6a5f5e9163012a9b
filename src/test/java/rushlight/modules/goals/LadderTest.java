package rushlight.modules.goals;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Ruleset;
import rushlight.engine.things.Creature;
import rushlight.mechanics.saves.RollCall;
import rushlight.rulesets.common.CoreParts;
import rushlight.testing.Playtest;

class LadderTest {
  private static final Ruleset GAME =
      new Ruleset(
          "ladder",
          "Ladder",
          "",
          "",
          () -> CoreParts.game(List.of(), new Ladder(Rule.Source.RULING)));

  private final Playtest table = new Playtest(GAME);
  private final Creature wren = table.character("Wren");

  @Test
  void oneExpeditionMakesAProfessionalAndThreeMoreAnExpert() {
    expeditions(1);
    assertThat(rank(wren)).isEqualTo(Rank.PROFESSIONAL);
    expeditions(2);
    assertThat(table.sheet(wren)).contains("Expert takes 1 more expedition");
    expeditions(1);
    assertThat(rank(wren)).isEqualTo(Rank.EXPERT);
  }

  @Test
  void anExpeditionCountsOnlyForThoseWhoWent() {
    var pike = table.character("Pike");
    expeditions(1, pike);
    assertThat(rank(pike)).isEqualTo(Rank.PROFESSIONAL);
    assertThat(rank(wren)).isEqualTo(Rank.NOVICE);
  }

  @Test
  void aVeteranNeedsFiveMoreAndAnApprentice() {
    expeditions(9);
    assertThat(rank(wren)).isEqualTo(Rank.EXPERT);
    apprentice();
    assertThat(rank(wren)).isEqualTo(Rank.VETERAN);
  }

  @Test
  void aMasterNeedsAnExpertApprenticeAndAnExpeditionTogether() {
    expeditions(9);
    expeditions(4, apprentice());
    assertThat(table.sheet(wren)).contains("Master takes an expedition with Pike");
    expeditions(1);
    assertThat(rank(wren)).isEqualTo(Rank.MASTER);
  }

  @Test
  void theApprenticesOwnStepCanMakeTheMaster() {
    expeditions(9);
    var pike = apprentice();
    expeditions(3);
    assertThat(rank(wren)).isEqualTo(Rank.VETERAN);
    expeditions(1, pike);
    assertThat(rank(wren)).isEqualTo(Rank.MASTER);
  }

  @Test
  void onlyTheRefereePromotesOutright() {
    assertThat(table.buttons(wren, Playtest.playerOf(wren)))
        .doesNotContain("Promote to Professional");
    table.press("Promote to Professional", wren).now();
    assertThat(rank(wren)).isEqualTo(Rank.PROFESSIONAL);
  }

  private Creature apprentice() {
    var pike = table.character("Pike");
    table.act(Ladder.TAKE_APPRENTICE, wren).with(Ladder.APPRENTICE, pike.id()).now();
    return pike;
  }

  private void expeditions(int count, Creature... who) {
    for (int i = 0; i < count; i++) {
      table
          .act(Ladder.RETURN, table.scene().party())
          .with(RollCall.WHO, Stream.of(who).map(Creature::id).toList())
          .now();
    }
  }

  private static Rank rank(Creature who) {
    return who.get(Ladder.RANK);
  }
}
