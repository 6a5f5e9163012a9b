package rushlight.account;

import static org.assertj.core.api.Assertions.assertThat;
import static rushlight.testing.Server.PASSWORD;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import rushlight.testing.SeatedTable;
import rushlight.testing.Visitor;

class AccountTest extends SeatedTable {
  private static final String NEW_PASSWORD = "a wick of peeled rush";

  @Test
  void changingThePasswordNeedsTheOldOneAndSignsOutOtherDevices() {
    var phone = signIn("Morwen", PASSWORD);
    assertThat(
            referee
                .post("/account/password", "current", "a guess", "password", NEW_PASSWORD)
                .problem())
        .contains("not your current password");
    assertThat(isSeated(phone)).isTrue();

    referee.post("/account/password", "current", PASSWORD, "password", NEW_PASSWORD).location();
    assertThat(isSeated(referee)).isTrue();
    assertThat(isSeated(phone)).isFalse();
    assertThat(isSeated(signIn("Morwen", PASSWORD))).isFalse();
    assertThat(isSeated(signIn("Morwen", NEW_PASSWORD))).isTrue();
  }

  @Test
  void endingASignInClosesItsSocketAndNobodyElseCanEndIt() throws InterruptedException {
    var phone = server.visitor();
    phone.get("/sign-in");
    phone.send(
        phone
            .form("/sign-in", "name", "Morwen", "password", PASSWORD, "csrf", phone.csrf())
            .header("User-Agent", "Mozilla/5.0 (Android 14) Firefox/130.0"));
    String id =
        referee.get("/account").html().expectFirst("li:contains(Firefox on Android) button").val();
    try (var socket = phone.socket(campaign + "/live")) {
      socket.next();
      server.account("Bran").post("/account/sign-ins", "id", id).location();
      assertThat(isSeated(phone)).isTrue();

      referee.post("/account/sign-ins", "id", id).location();
      assertThat(socket.closeCode()).isEqualTo(4401);
    }
    assertThat(referee.get("/account").body()).doesNotContain("Android");
  }

  @Test
  void aResetLinkWorksOnceAndSignsOutEveryOtherDevice() {
    var bran = server.account("Bran");
    String link = referee.post(user("Bran") + "/reset").sharedPath();
    var phone = server.visitor();
    assertThat(phone.submit(link, "password", "short").problem()).contains("8 to 200");
    phone.submit(link, "password", NEW_PASSWORD).location();

    assertThat(phone.get("/account").status()).isEqualTo(200);
    assertThat(bran.get("/account").location()).startsWith("/sign-in");
    assertThat(server.visitor().get(link).status()).isEqualTo(410);
  }

  @Test
  void aResetLinkIsReplacedByANewerOneExpiresAndIsNoInvitation() {
    server.account("Bran");
    String first = referee.post(user("Bran") + "/reset").sharedPath();
    String second = referee.post(user("Bran") + "/reset").sharedPath();
    assertThat(server.visitor().get(first).status()).isEqualTo(410);
    assertThat(server.visitor().get(second.replace("reset", "sign-up")).status()).isEqualTo(410);
    server.pass(Duration.ofHours(25));
    assertThat(server.visitor().get(second).status()).isEqualTo(410);
  }

  @Test
  void aDeletedAccountsCampaignStaysAndTheAdminCanGiveItANewReferee() throws InterruptedException {
    var bran = server.account("Bran");
    String barrow = server.campaign(bran, "The Barrow");
    String handOver = "/admin/campaigns/" + barrow.substring("/c/".length()) + "/link";
    assertThat(referee.post(handOver).status()).isEqualTo(409);
    assertThat(bran.post("/account/delete", "name", "Brian", "current", PASSWORD).problem())
        .contains("type its name");
    assertThat(bran.post("/account/delete", "name", "Bran", "current", "a guess").status())
        .isEqualTo(403);
    try (var socket = bran.socket(barrow + "/live")) {
      socket.next();
      bran.post("/account/delete", "name", "Bran", "current", PASSWORD).location();
      assertThat(socket.closeCode()).isEqualTo(4401);
    }
    assertThat(signIn("Bran", PASSWORD).get("/account").location()).startsWith("/sign-in");

    referee.submit(referee.post(handOver).sharedPath()).location();
    assertThat(signIn("Morwen", PASSWORD).get(barrow + "/invite").status()).isEqualTo(200);
  }

  @Test
  void theLastAdminCannotLeave() {
    assertThat(referee.post("/account/delete", "name", "Morwen", "current", PASSWORD).problem())
        .contains("needs an admin");
    assertThat(referee.post(user("Morwen") + "/standing", "standing", "PLAYER").status())
        .isEqualTo(409);

    var bran = server.account("Bran");
    referee.post(user("Bran") + "/standing", "standing", "ADMIN").location();
    bran.post(user("Morwen") + "/delete", "name", "Morwen").location();
    assertThat(isSeated(referee)).isFalse();
    assertThat(isSeated(player)).isTrue();
  }

  private Visitor signIn(String name, String password) {
    var visitor = server.visitor();
    visitor.submit("/sign-in", "name", name, "password", password);
    return visitor;
  }

  private String user(String name) {
    return "/admin/users/"
        + server.app().accounts().all().stream()
            .filter(it -> it.name().equals(name))
            .findAny()
            .orElseThrow()
            .id();
  }
}
