package rushlight.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import rushlight.lobby.Role;
import rushlight.testing.Photos;
import rushlight.testing.SeatClient;
import rushlight.testing.SeatedTable;

class HandoutsTest extends SeatedTable {
  private SeatClient morwen;
  private SeatClient ash;
  private SeatClient bran;
  private String picture;

  @BeforeEach
  void prepareALetter() {
    morwen = new SeatClient(referee, campaign);
    ash = new SeatClient(player, campaign);
    bran = new SeatClient(server.player(referee, campaign, "Bran"), campaign);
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
    var tv = new SeatClient(server.seated(referee, campaign, "TV", Role.SPECTATOR), campaign);
    morwen.press(morwen.sheet("Handouts"), "Show", "to", seats().get(1).id());
    assertThat(ash.page().select("#shown img").attr("src")).isEqualTo(picture);
    assertThat(player.get(picture).status()).isEqualTo(200);
    for (SeatClient other : List.of(bran, tv)) {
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
    for (SeatClient party : List.of(morwen, ash)) {
      assertThat(party.page().select("#log").text())
          .contains("(to Ash) Bran lies", "(to the referee) Ash rolls", "pick his pocket");
    }
    assertThat(bran.page().select(".entry")).isEmpty();
  }

  private static String everything(SeatClient seat) {
    return seat.page().outerHtml() + seat.sheet("Handouts").outerHtml();
  }
}
