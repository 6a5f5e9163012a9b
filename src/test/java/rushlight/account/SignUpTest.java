package rushlight.account;

import static org.assertj.core.api.Assertions.assertThat;
import static rushlight.testing.Server.PASSWORD;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import rushlight.testing.Reply;
import rushlight.testing.SeatedTable;
import rushlight.testing.Visitor;

class SignUpTest extends SeatedTable {
  @Test
  void aStrangerCanSignUpOnlyWhileTheAdminHasOpenedIt() {
    var stranger = server.visitor();
    stranger.get("/sign-in");
    assertThat(stranger.post("/sign-up", "name", "Bran", "password", PASSWORD).problem())
        .contains("by invitation");

    referee.post("/admin/sign-up", "open", "true").location();
    server.restart();
    signUp(stranger, "/sign-up", "Bran").location();
    assertThat(server.campaign(stranger, "The Barrow")).startsWith("/c/");

    referee.post("/admin/sign-up", "open", "false").location();
    assertThat(server.visitor().get("/sign-up").status()).isEqualTo(403);
  }

  @Test
  void anInvitationMakesOneRefereeAndSurvivesAMistake() {
    String link = invitation();
    var bran = server.visitor();
    assertThat(signUp(bran, link, "morwen").problem()).contains("already an account");
    signUp(bran, link, "Bran").location();

    assertThat(server.campaign(bran, "The Barrow")).startsWith("/c/");
    assertThat(server.visitor().get(link).status()).isEqualTo(410);
  }

  @Test
  void anInvitationCanBeWithdrawnAndExpires() {
    String withdrawn = invitation();
    referee
        .post(referee.get("/admin").html().expectFirst("form[action$=withdraw]").attr("action"))
        .location();
    assertThat(server.visitor().get(withdrawn).status()).isEqualTo(410);

    String old = invitation();
    server.pass(Duration.ofDays(15));
    assertThat(server.visitor().get(old).status()).isEqualTo(410);
  }

  @Test
  void aGuestTurnsTheirSeatIntoAnAccountThatCannotStartCampaignsUntilInvited() {
    signUp(player, "/sign-up", "Ash").location();
    var phone = server.visitor();
    phone.submit("/sign-in", "name", "Ash", "password", PASSWORD).location();

    assertThat(phone.get("/").html().select(".rows").text())
        .contains("The Sunken Abbey", "playing as Ash");
    assertThat(List.of(player, phone)).allMatch(this::isSeated);
    assertThat(phone.post("/", "name", "The Barrow", "ruleset", "hosr").problem())
        .contains("referee's account");

    phone.submit(invitation()).location();
    assertThat(server.campaign(player, "The Barrow")).startsWith("/c/");
  }

  @Test
  void aGuestWhoseSeatWasRemovedIsAStranger() {
    referee.post(campaign + "/seats/" + seats().get(1).id() + "/remove").location();
    assertThat(player.get("/sign-up").status()).isEqualTo(403);
  }

  private String invitation() {
    return referee.post("/admin/invitations", "name", "Bran").sharedPath();
  }

  private static Reply signUp(Visitor visitor, String path, String name) {
    return visitor.submit(path, "name", name, "password", PASSWORD);
  }
}
