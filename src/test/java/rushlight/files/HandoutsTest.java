package rushlight.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import rushlight.campaign.Role;
import rushlight.testing.Patron;
import rushlight.testing.Photos;
import rushlight.testing.SeatedTable;

class HandoutsTest extends SeatedTable {
  private Patron morwen;
  private Patron ash;
  private Patron bran;
  private String picture;

  @BeforeEach
  void prepareALetter() {
    morwen = new Patron(referee, campaign);
    ash = new Patron(player, campaign);
    bran = new Patron(server.player(referee, campaign, "Bran"), campaign);
    String id = referee.upload(campaign + "/uploads/picture", Photos.of("png", 90, 60)).body();
    picture = campaign + "/pictures/" + id;
    morwen.press(
        morwen.sheet("Handouts"),
        "Prepare a handout",
        "title",
        "The letter",
        "handout.text",
        "Come *alone*",
        "handout.picture",
        id);
  }

  @Test
  void itIsSecretUntilItIsShownAndCanThenBeFoundAgain() {
    assertThat(everything(ash)).doesNotContain("The letter");
    assertThat(player.get(picture).status()).isEqualTo(404);
    morwen.press(morwen.sheet("Handouts"), "Show");
    assertThat(ash.page().select("#shown").text()).contains("The letter", "alone");
    morwen.press(morwen.sheet("Handouts"), "Put away");
    assertThat(ash.page().select("#shown").text()).isEmpty();
    String id = ash.sheet("Handouts").expectFirst(".row .opens").attr("data-opens");
    assertThat(player.get(campaign + "?open=" + id).body()).contains("<em>alone</em>", picture);
    assertThat(player.get(picture).status()).isEqualTo(200);
  }

  @Test
  void oneShownToAshReachesNobodyElseAndUndoTakesItBack() {
    var tv = new Patron(server.seated(referee, campaign, "TV", Role.SPECTATOR), campaign);
    morwen.press(morwen.sheet("Handouts"), "Show", "to", seats().get(1).id());
    assertThat(ash.page().select("#shown img").attr("src")).isEqualTo(picture);
    assertThat(player.get(picture).status()).isEqualTo(200);
    for (Patron other : List.of(bran, tv)) {
      assertThat(everything(other)).doesNotContain("The letter", "alone", picture);
      assertThat(other.visitor().get(picture).status()).isEqualTo(404);
    }
    morwen.press(morwen.entry("Handout for Ash"), "Undo");
    assertThat(player.get(picture).status()).isEqualTo(404);
  }

  @Test
  void aWhisperPassesOnlyBetweenTheRefereeAndOnePlayer() {
    morwen.does("do/say/party", "text", "Bran lies", "secret", "true", "to", seats().get(1).id());
    ash.does(
        "do/say/party",
        "text",
        "d20 # pick his pocket",
        "secret",
        "true",
        "to",
        seats().get(2).id());
    for (Patron party : List.of(morwen, ash)) {
      assertThat(party.page().select("#log").text())
          .contains("(to Ash) Bran lies", "(to the referee) Ash rolls", "pick his pocket");
    }
    assertThat(bran.page().select(".entry")).isEmpty();
  }

  private static String everything(Patron seat) {
    return seat.page().outerHtml() + seat.sheet("Handouts").outerHtml();
  }
}
