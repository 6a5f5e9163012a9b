package rushlight.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import rushlight.testing.SeatedTable;

class HomeTest extends SeatedTable {
  @Test
  void anAccountSeesItsOwnCampaignsNewestFirst() {
    server.pass(Duration.ofMinutes(1));
    server.campaign(referee, "Barrow Downs");
    server.campaign(server.account("Rowan"), "Elsewhere");
    assertThat(referee.get("/").html().select(".rows > li > a").eachText())
        .containsExactly("Barrow Downs", "The Sunken Abbey");
  }

  @Test
  void aCampaignAndItsImportedCopyCanBeToldApart() {
    server.pass(Duration.ofMinutes(1));
    server.campaign(referee, "Barrow Downs");
    server.pass(Duration.ofMinutes(1));
    referee.upload("/import", referee.bytes(campaign + "/export"));

    var lines = referee.get("/").html().select(".rows > li > small").eachText();

    assertThat(lines.get(0)).endsWith("the newest of this name");
    assertThat(lines.get(1)).endsWith("referee");
    assertThat(lines.get(2)).endsWith("the oldest of this name");
  }

  @Test
  void aGuestSeesTheirSeatButCannotStartACampaign() {
    var home = player.get("/").html();
    assertThat(home.select(".rows a").eachAttr("href")).containsExactly(campaign);
    assertThat(home.select("[name=ruleset]")).isEmpty();
    assertThat(player.post("/", "name", "Mine", "ruleset", "any").status()).isEqualTo(403);
  }

  @Test
  void anUnknownRulesetIsRefusedAndTheNameIsKept() {
    var reply = referee.post("/", "name", "Barrow Downs", "ruleset", "chess");
    assertThat(reply.problem()).isEqualTo("Pick a ruleset.");
    assertThat(reply.html().select("input[name=name]").val()).isEqualTo("Barrow Downs");
    assertThat(reply.html().select(".rows li")).hasSize(1);
  }
}
