package rushlight.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import rushlight.testing.SeatedTable;

class DeletedCampaignsTest extends SeatedTable {
  @Test
  void deletingACampaignClosesItsPagesSocketsAndLinks() throws InterruptedException {
    String invite = referee.get(campaign + "/invite").sharedPath();
    try (var socket = player.socket(campaign + "/live")) {
      socket.next();
      referee.submit(campaign + "/delete").location();
      assertThat(socket.closeCode()).isEqualTo(4401);
    }
    assertThat(isSeated(player)).isFalse();
    assertThat(isSeated(referee)).isFalse();
    assertThat(server.visitor().get(invite).status()).isEqualTo(410);
    assertThat(player.get("/").body()).doesNotContain("Sunken Abbey");
  }

  @Test
  void itsRefereeCanBringItBackAsItWasForThirtyDays() {
    player.say(campaign, "We leave the mule up top.");
    referee.submit(campaign + "/delete");
    server.pass(Duration.ofDays(29));
    server.app().jobs().run();
    assertThat(referee.get("/").body()).contains("Sunken Abbey", "1 day left");

    referee.post(bringBack()).location();

    assertThat(player.get(campaign).body()).contains("We leave the mule up top.");
    assertThat(referee.get(campaign + "/invite").sharedPath()).startsWith("/join/");
  }

  @Test
  void afterThirtyDaysItIsGoneForGood() {
    player.say(campaign, "Hello?");
    referee.submit(campaign + "/delete");
    server.pass(Duration.ofDays(30));
    server.app().jobs().run();

    assertThat(referee.post(bringBack()).status()).isEqualTo(404);
    int entries =
        server
            .app()
            .database()
            .read(handle -> handle.select("select count(*) from entry").mapTo(int.class).one());
    assertThat(entries).isZero();
  }

  @Test
  void nobodyElseCanDeleteItOrBringItBack() {
    var rival = server.account("Rival");
    assertThat(player.post(campaign + "/delete").status()).isEqualTo(403);
    assertThat(rival.post(campaign + "/delete").status()).isEqualTo(403);
    referee.submit(campaign + "/delete");
    assertThat(player.post(bringBack()).status()).isEqualTo(404);
    assertThat(rival.post(bringBack()).status()).isEqualTo(404);
    assertThat(rival.get("/").body()).doesNotContain("Sunken Abbey");
  }

  private String bringBack() {
    return "/deleted/" + campaignId() + "/bring-back";
  }
}
