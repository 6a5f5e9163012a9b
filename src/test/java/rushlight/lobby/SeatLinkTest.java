package rushlight.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import rushlight.testing.SeatedTable;
import rushlight.testing.Visitor;

class SeatLinkTest extends SeatedTable {
  @Test
  void aLinkOpensASeatOnOneMoreDevice() {
    String link = deviceLink(player);
    var phone = server.visitor();
    var late = server.visitor();
    late.get(link);
    assertThat(phone.submit(link).location()).isEqualTo(campaign);
    assertThat(late.post(link).status()).isEqualTo(410);
    assertThat(Stream.of(phone, player, late).filter(this::isSeated))
        .containsExactly(phone, player);
  }

  @Test
  void aChatProgramsPreviewDoesNotSpendALink() {
    String link = deviceLink(player);
    assertThat(server.visitor().get(link).status()).isEqualTo(200);
    assertThat(isSeated(player)).isTrue();
    server.restart();
    assertThat(server.visitor().submit(link).location()).isEqualTo(campaign);
  }

  @Test
  void aLinkEndsWhenItExpiresOrANewerOneIsMade() {
    String first = deviceLink(player);
    String second = deviceLink(player);
    assertThat(server.visitor().get(first).status()).isEqualTo(410);
    server.pass(SeatLinks.LIFETIME);
    assertThat(referee.post(second).status()).isEqualTo(410);
    assertThat(isSeated(player)).isTrue();
  }

  @Test
  void aPlayerWhoJoinedAgainGetsTheirOldSeatBackAndKeepsTheNewOne() {
    var newPhone = server.player(referee, campaign, "Ash again");
    newPhone.submit(recoveryLink());
    assertThat(newPhone.get("/").html().select(".rows li").eachText())
        .singleElement()
        .asString()
        .endsWith("playing as Ash Switch to Ash again");
    assertThat(isSeated(player)).isFalse();
  }

  @Test
  void aSeatHandedOnLeavesTheAccountThatHeldIt() {
    var rowan = server.account("Rowan");
    rowan.submit(recoveryLink());
    assertThat(isSeated(rowan)).isTrue();
    String link = recoveryLink();
    assertThat(server.visitor().get(link).html().text())
        .contains("An account keeps this seat, and would lose it", "sign in first");
    server.visitor().submit(link);
    assertThat(isSeated(rowan)).isFalse();
  }

  @Test
  void theRefereesAccountKeepsTheCampaignWhenASecondDeviceJoins() {
    var tablet = server.visitor();
    tablet.submit(deviceLink(referee));
    assertThat(tablet.get(campaign + "/invite").status()).isEqualTo(200);
    assertThat(tablet.get("/").body()).doesNotContain("Signed in as");
    assertThat(referee.get(campaign + "/invite").status()).isEqualTo(200);
    assertThat(tablet.post("/sign-out").body())
        .contains("Give up")
        .doesNotContain("make an account");
  }

  @Test
  void aRefereeWhoOpensAPlayersLinkLosesNothingAndSpendsNothing() {
    String link = recoveryLink();
    assertThat(referee.get(link).html().text())
        .contains("You are this campaign's referee")
        .doesNotContain("Take this seat");
    assertThat(referee.submit(link).problem()).contains("You are this campaign's referee");
    assertThat(server.visitor().submit(link).location()).isEqualTo(campaign);
  }

  @Test
  void onlyThisCampaignsRefereeIssuesLinksToItsSeats() {
    String refereesSeat = "/seats/" + seats().get(0).id() + "/link";
    var rival = server.account("Rowan");
    assertThat(player.post(campaign + refereesSeat).status()).isEqualTo(403);
    assertThat(rival.post(campaign + refereesSeat).status()).isEqualTo(403);
    assertThat(rival.post(server.campaign(rival, "Elsewhere") + refereesSeat).status())
        .isEqualTo(404);
  }

  private String deviceLink(Visitor holder) {
    return holder.submit(campaign + "/device").sharedPath();
  }

  private String recoveryLink() {
    return referee
        .post(
            referee
                .get(campaign + "/seats")
                .html()
                .expectFirst("form[action$=link]")
                .attr("action"))
        .sharedPath();
  }
}
