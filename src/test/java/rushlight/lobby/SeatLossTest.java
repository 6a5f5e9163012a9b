package rushlight.lobby;

import static org.assertj.core.api.Assertions.assertThat;
import static rushlight.testing.Server.PASSWORD;

import org.junit.jupiter.api.Test;
import rushlight.testing.SeatedTable;

class SeatLossTest extends SeatedTable {
  @Test
  void aDeletedCampaignSaysSoToThoseWhoSatAtItAndToNobodyElse() {
    var rival = server.account("Rival");

    referee.submit(campaign + "/delete").location();

    assertThat(player.get(campaign).problem()).startsWith("This campaign has been deleted.");
    assertThat(referee.get(campaign).problem()).startsWith("This campaign has been deleted.");
    assertThat(rival.get(campaign).body()).isEqualTo(rival.get("/c/none").body());
  }

  @Test
  void aSeatThatMovedSaysSoAfterARestart() {
    server.visitor().submit(referee.post(ashsSeat() + "/link").sharedPath()).location();
    server.restart();

    assertThat(player.get(campaign).status()).isEqualTo(403);
    assertThat(player.get(campaign).problem()).startsWith("Your seat has moved");
  }

  @Test
  void aRemovedSeatSaysSoOnEachOfItsAccountsDevices() {
    player.submit("/sign-up", "name", "Ash", "password", PASSWORD).location();
    var laptop = server.visitor();
    laptop.submit("/sign-in", "name", "Ash", "password", PASSWORD).location();

    referee.post(ashsSeat() + "/remove").location();

    assertThat(player.get(campaign).problem()).startsWith("Your seat at this table was removed.");
    assertThat(laptop.get(campaign).problem()).isEqualTo(player.get(campaign).problem());
  }

  @Test
  void aDeviceWhoseSignInWasEndedIsToldWhyItMustSignIn() {
    var phone = server.visitor();
    phone.submit("/sign-in", "name", "Morwen", "password", PASSWORD).location();

    referee.post("/account/sign-ins").location();

    assertThat(phone.get(phone.get(campaign).location()).body()).contains("is signed out");
  }

  private String ashsSeat() {
    return campaign + "/seats/" + seats().get(1).id();
  }
}
