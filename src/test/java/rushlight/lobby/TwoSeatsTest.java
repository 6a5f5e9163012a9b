package rushlight.lobby;

import static org.assertj.core.api.Assertions.assertThat;
import static rushlight.testing.Server.PASSWORD;

import org.junit.jupiter.api.Test;
import rushlight.testing.SeatedTable;
import rushlight.testing.Visitor;

/** Someone who comes by a second seat at one table. */
class TwoSeatsTest extends SeatedTable {
  @Test
  void theInviteOffersToSignInAndThatLeadsToTheOldSeat() {
    player.submit("/sign-up", "name", "Ash", "password", PASSWORD).location();
    String invite = referee.get(campaign + "/invite").sharedPath();
    var laptop = server.visitor();

    String signIn = laptop.get(invite).html().expectFirst("a:contains(Sign in)").attr("href");
    String back = laptop.submit(signIn, "name", "Ash", "password", PASSWORD).location();

    assertThat(laptop.get(back).location()).isEqualTo(campaign);
  }

  @Test
  void joiningAgainAndThenSigningInLeavesBothCharactersWithinReach() {
    player.submit("/sign-up", "name", "Ash", "password", PASSWORD).location();
    String first = rollCharacter(player);
    var laptop = server.player(referee, campaign, "Ash again");
    String second = rollCharacter(laptop);

    laptop.submit(laptop.submit("/sign-in", "name", "Ash", "password", PASSWORD).location());
    assertThat(ownCharacter(laptop)).isEqualTo(first);
    switchTo(laptop, "Ash again");

    assertThat(ownCharacter(laptop)).isEqualTo(second);
    assertThat(ownCharacter(player)).isEqualTo(first);
  }

  @Test
  void aPlayerWhoOpensTheTvsLinkIsAskedAndCanSwitchBack() {
    String character = rollCharacter(player);
    String link =
        referee.post(campaign + "/seats", "newcomer", "The TV", "role", "SPECTATOR").sharedPath();

    assertThat(player.get(link).html().text())
        .contains("You already sit at this table as Ash", "Stay as Ash");
    player.submit(link).location();
    assertThat(player.say(campaign, "Boo").problem()).contains("A spectator can watch");
    switchTo(player, "Ash");

    assertThat(ownCharacter(player)).isEqualTo(character);
  }

  @Test
  void aCoRefereeWhoOpensTheAdminsLinkBecomesTheRefereeOfAnOrphanedCampaign() {
    var bran = server.account("Bran");
    var cass = server.account("Cass");
    String barrow = server.campaign(bran, "The Barrow");
    cass.submit(
        bran.post(barrow + "/seats", "newcomer", "Cass", "role", "CO_REFEREE").sharedPath());
    bran.post("/account/delete", "name", "Bran", "current", PASSWORD).location();
    String link = referee.post(barrow.replace("/c/", "/admin/campaigns/") + "/link").sharedPath();

    assertThat(cass.submit(link).location()).isEqualTo(barrow);

    assertThat(cass.get(barrow + "/delete").status()).isEqualTo(200);
    assertThat(referee.get("/admin").body()).contains("run by Cass");
  }

  private String rollCharacter(Visitor by) {
    command(by, "character.create/party", "atRandom", "true");
    return ownCharacter(by);
  }

  private String ownCharacter(Visitor of) {
    return of.get(campaign).html().expectFirst("#mine [hx-post*=/x]").attr("hx-post");
  }

  private void switchTo(Visitor holder, String name) {
    var button = holder.get("/").html().expectFirst("button:matches(^Switch to " + name + "$)");
    assertThat(holder.post(button.closest("form").attr("action")).location()).isEqualTo(campaign);
  }
}
