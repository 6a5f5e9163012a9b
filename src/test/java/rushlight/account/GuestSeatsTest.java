package rushlight.account;

import static org.assertj.core.api.Assertions.assertThat;
import static rushlight.testing.Server.PASSWORD;

import org.junit.jupiter.api.Test;
import rushlight.testing.Reply;
import rushlight.testing.SeatedTable;
import rushlight.testing.Visitor;

/** What signing in, up and out does to the seats on a guest's phone. */
class GuestSeatsTest extends SeatedTable {
  @Test
  void someoneWhoSignsInIsShownTheSeatsAndTakesNoneUntilTheySaySo() {
    var bran = server.account("Bran");

    String question = signIn(player, "Bran").location();

    assertThat(player.get(question).html().select(".rows").text())
        .contains("Ash", "The Sunken Abbey");
    assertThat(isSeated(bran)).isFalse();
    assertThat(player.submit(question).location()).isEqualTo("/");
    assertThat(isSeated(bran)).isTrue();
  }

  @Test
  void aResetLinkAsksToo() {
    server.account("Bran");
    String account = server.app().accounts().all().get(0).id();
    String link = referee.post("/admin/users/" + account + "/reset").sharedPath();

    String question = player.submit(link, "password", PASSWORD).location();

    assertThat(player.get(question).body()).contains("Add to my account");
    var laptop = server.visitor();
    signIn(laptop, "Bran");
    assertThat(isSeated(laptop)).isFalse();
  }

  @Test
  void theGuestStillHasTheirSeatWhenTheBorrowerSignsOut() throws InterruptedException {
    signIn(player, "Morwen").location();
    try (var socket = player.socket(campaign + "/live")) {
      socket.next();

      player.post("/sign-out").location();

      assertThat(socket.closeCode()).isEqualTo(4401);
    }
    assertThat(player.get("/").body()).contains("playing as Ash").doesNotContain("Signed in as");
    assertThat(player.get(campaign + "/invite").status()).isEqualTo(403);
  }

  @Test
  void theGuestStillHasTheirSeatWhenTheBorrowerDeletesTheirAccount() {
    var bran = server.account("Bran");
    signIn(player, "Bran").location();

    bran.post("/account/delete", "name", "Bran", "current", PASSWORD).location();

    assertThat(isSeated(player)).isTrue();
  }

  @Test
  void aNewAccountNamesTheSeatsAndCanLeaveThem() {
    String invitation = referee.post("/admin/invitations", "name", "Bran").sharedPath();
    assertThat(player.get(invitation).html().select(".rows").text()).contains("The Sunken Abbey");

    player.submit(invitation, "name", "Bran", "password", PASSWORD, "leaveSeats", "on").location();

    var laptop = server.visitor();
    signIn(laptop, "Bran");
    assertThat(isSeated(laptop)).isFalse();
    assertThat(isSeated(player)).isTrue();
  }

  @Test
  void aSeatInADeletedCampaignComesToANewAccountToo() {
    referee.submit(campaign + "/delete").location();

    player.submit("/sign-up", "name", "Ash", "password", PASSWORD).location();
    referee.post("/deleted/" + campaignId() + "/bring-back").location();

    var laptop = server.visitor();
    signIn(laptop, "Ash");
    assertThat(isSeated(laptop)).isTrue();
  }

  @Test
  void aGuestWhoSignsOutIsToldWhatTheyWouldLoseAndAsked() {
    assertThat(player.post("/sign-out").html().select(".rows").text())
        .contains("Ash", "The Sunken Abbey");
    assertThat(isSeated(player)).isTrue();

    player.post("/sign-out", "confirmed", "true").location();

    assertThat(isSeated(player)).isFalse();
  }

  @Test
  void aSeatsLinkOnABorrowedPhoneNamesItsAccountAndCanBeKeptOutOfIt() {
    var phone = server.account("Bran");
    var laptop = server.visitor();
    signIn(laptop, "Bran").location();
    String link = referee.post(campaign + "/seats/" + seats().get(1).id() + "/link").sharedPath();

    assertThat(phone.get(link).html().select("label:has([name=asGuest])").text())
        .contains("I am not Bran");
    phone.post(link, "asGuest", "on").location();

    assertThat(isSeated(phone)).isTrue();
    assertThat(isSeated(laptop)).isFalse();
  }

  @Test
  void soCanASeatThatIsTakenByTheInvite() {
    var phone = server.account("Bran");
    String invite = referee.get(campaign + "/invite").sharedPath();

    assertThat(phone.get(invite).html().select("[name=asGuest]")).hasSize(1);
    assertThat(
            phone
                .post(invite, "name", "Ash", "asGuest", "on")
                .html()
                .select("[name=asGuest][checked]"))
        .hasSize(1);
    phone.post(invite, "name", "Cara", "asGuest", "on").location();
    phone.post("/sign-out").location();

    assertThat(phone.get("/").body()).contains("playing as Cara");
  }

  private static Reply signIn(Visitor visitor, String name) {
    return visitor.submit("/sign-in", "name", name, "password", PASSWORD);
  }
}
