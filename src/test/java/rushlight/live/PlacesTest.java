package rushlight.live;

import static org.assertj.core.api.Assertions.assertThat;

import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import rushlight.testing.SeatClient;
import rushlight.testing.SeatedTable;

/** Where on the pages each control is drawn. */
class PlacesTest extends SeatedTable {
  @Test
  void aSheetFoldsWhatIsOnlyLookedUpAndLeavesDroppingToTheItem() {
    SeatClient ash = new SeatClient(player, campaign).character("Thorn", 4);
    ash.press(ash.sheet("Thorn"), "Add an item", "name", "Torches");
    Element sheet = ash.sheet("Thorn");

    assertThat(sheet.select(".folded > summary > h4").eachText())
        .contains("About")
        .doesNotContain("Gear", "Advancement");
    assertThat(sheet.select(".row[aria-label=Torches] form").eachText()).containsExactly("Light");
    assertThat(ash.sheet("Torches").select("button").eachText()).contains("Drop");
  }

  @Test
  void theRosterAwardsExperienceOnceThereIsAParty() {
    String other = referee.post("/", "name", "The Barrow", "ruleset", "oddbx").location();
    assertThat(referee.get(other + "/roster").html().text()).doesNotContain("Award XP");

    new SeatClient(referee, other).press("Roll a character");

    assertThat(referee.get(other + "/roster").html().select(".marching > .heading").text())
        .contains("Award XP");
  }

  @Test
  void betweenFightsOnlyTheRefereesTableListsWhatIsPrepared() {
    SeatClient morwen = new SeatClient(referee, campaign);
    Element prep = referee.get(campaign + "/prep").html();
    morwen.press(prep, "Prepare an encounter", "foes", "ogre", "title", "Toll bridge");

    assertThat(morwen.page().select("#fight").text()).contains("Toll bridge");
    assertThat(player.get(campaign).body()).doesNotContain("Toll bridge");
  }
}
