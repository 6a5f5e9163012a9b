package rushlight.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rushlight.testing.Background;
import rushlight.testing.SeatedTable;
import rushlight.testing.Server;

class InviteTest extends SeatedTable {
  @Test
  void aNameIsAllItTakesToHaveASeatThatOutlivesARestart() {
    var birch = server.visitor();
    assertThat(birch.submit(invite(), "name", "  Birch \n Tree ").location()).isEqualTo(campaign);
    server.restart();
    assertThat(isSeated(birch)).isTrue();
    assertThat(seats()).extracting(Seat::name).containsExactly("Morwen", "Ash", "Birch Tree");
    assertThat(seats())
        .extracting(Seat::role)
        .containsExactly(Role.REFEREE, Role.PLAYER, Role.PLAYER);
  }

  @Test
  void openingTheLinkSeatsNobodyAndShowsNoWayIn() {
    var preview = server.visitor();
    assertThat(preview.get(invite()).body())
        .contains("The Sunken Abbey")
        .doesNotContain(campaignId(), "Ash<");
    assertThat(isSeated(preview)).isFalse();
    assertThat(seats()).hasSize(2);
  }

  @Test
  void someoneAlreadySeatedGoesStraightToTheTable() {
    assertThat(player.get(invite()).location()).isEqualTo(campaign);
    assertThat(referee.get(invite()).location()).isEqualTo(campaign);
  }

  @Test
  void aDoubleClickTakesOneSeat() {
    String invite = invite();
    var birch = server.visitor();
    birch.get(invite);
    var clicks =
        Stream.of(birch.twin(), birch.twin())
            .map(click -> Background.get(() -> click.post(invite, "name", "Birch")))
            .toList();
    assertThat(clicks).allSatisfy(click -> assertThat(click.join().location()).isEqualTo(campaign));
    assertThat(seats()).hasSize(3);
    assertThat(isSeated(birch)).isTrue();
  }

  @Test
  void aBadNameIsRefusedWithItsReasonAndCanBeMended() {
    var visitor = server.visitor();
    assertThat(visitor.submit(invite(), "name", " ").problem()).isEqualTo("Type a name.");
    assertThat(visitor.submit(invite(), "name", "x".repeat(41)).problem())
        .contains("40 characters");
    assertThat(visitor.submit(invite(), "name", "ash").problem()).contains("already has a seat");
    assertThat(seats()).hasSize(2);
    assertThat(visitor.submit(invite(), "name", "Birch").location()).isEqualTo(campaign);
  }

  @Test
  void aNameStaysText() {
    String name = "<b>[[${1+1}]]\"'";
    var visitor = server.player(referee, campaign, name);
    assertThat(referee.get(campaign + "/invite").html().select(".rows strong").eachText())
        .contains(name);
    assertThat(visitor.get("/").html().select(".rows").text()).contains(name);
  }

  @Test
  void resettingStopsTheOldLinkAndUnseatsNobody() {
    String old = invite();
    var late = server.visitor();
    late.get(old);
    referee.post(campaign + "/invite");
    assertThat(late.post(old, "name", "Birch").status()).isEqualTo(410);
    assertThat(late.get(old).body()).doesNotContain("Sunken");
    assertThat(late.get(invite()).status()).isEqualTo(200);
    assertThat(isSeated(player)).isTrue();
  }

  @Test
  void anInviteExpiresAndTheRefereeIsToldSo() {
    String old = invite();
    server.pass(Invites.LIFETIME);
    assertThat(server.visitor().get(old).status()).isEqualTo(410);
    assertThat(referee.get(campaign + "/invite").body())
        .contains("has expired")
        .doesNotContain(old);
  }

  @Test
  void aPlayerCanNeitherReadNorResetTheInvite() {
    String invite = invite();
    var reply = player.get(campaign + "/invite");
    assertThat(reply.status()).isEqualTo(403);
    assertThat(reply.body()).doesNotContain(invite);
    assertThat(player.post(campaign + "/invite").status()).isEqualTo(403);
    assertThat(invite()).isEqualTo(invite);
  }

  @Test
  void theRefereeIsWarnedThatOtherDevicesCannotReachLoopback() {
    assertThat(referee.get(campaign + "/invite").problem())
        .contains("cannot reach", "HOST=0.0.0.0", "BASE_URL");
  }

  @Test
  void aPublicAddressGoesInTheLinkAndSecuresTheCookie(@TempDir Path folder) {
    try (var hosted = new Server(folder, Map.of("BASE_URL", "https://table.example.org/"))) {
      var host = hosted.admin();
      var page = host.get(hosted.campaign(host, "Abroad") + "/invite");
      assertThat(page.sharedLink()).startsWith("https://table.example.org/join/");
      assertThat(page.problem()).isEmpty();
      assertThat(hosted.visitor().get("/sign-in").header("Set-Cookie"))
          .startsWith("__Host-")
          .contains("Secure");
    }
  }

  private String invite() {
    return referee.get(campaign + "/invite").sharedPath();
  }
}
