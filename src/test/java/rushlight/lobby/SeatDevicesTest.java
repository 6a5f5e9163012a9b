package rushlight.lobby;

import static org.assertj.core.api.Assertions.assertThat;
import static rushlight.testing.Server.PASSWORD;

import java.util.List;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import rushlight.testing.SeatedTable;
import rushlight.testing.Visitor;

class SeatDevicesTest extends SeatedTable {
  private static final String NEW_PASSWORD = "a wick of peeled rush";

  @Test
  void aPlayersAccountKeepsTheSeatWhenTheyUseAnotherDevice() {
    player.submit("/sign-up", "name", "Ash", "password", PASSWORD).location();

    var tablet = anotherDeviceOf(player, campaign);

    assertThat(List.of(player, tablet)).allMatch(this::isSeated);
    assertThat(tablet.get("/account").status()).isEqualTo(403);
  }

  @Test
  void aGuestSeesTheirOtherDeviceAndEndsIt() throws InterruptedException {
    var tablet = anotherDeviceOf(player, campaign);
    try (var socket = tablet.socket(campaign + "/live")) {
      socket.next();

      endListedDevice(player, campaign + "/device");

      assertThat(socket.closeCode()).isEqualTo(4401);
    }
    assertThat(isSeated(player)).isTrue();
    assertThat(tablet.get(campaign).problem()).contains("signed out of its seat");
  }

  @Test
  void theRefereeEndsAPlayersLostPhoneAndTheLinkThatItMade() {
    String link = player.submit(campaign + "/device").sharedPath();

    endListedDevice(referee, campaign + "/seats");

    assertThat(isSeated(player)).isFalse();
    assertThat(server.visitor().get(link).status()).isEqualTo(410);
  }

  @Test
  void nobodyEndsADeviceOfASeatThatTheyNeitherHoldNorGovern() {
    var tablet = anotherDeviceOf(referee, campaign);
    String id = listedDevice(referee, campaign + "/device").val();
    var bran = server.seated(referee, campaign, "Bran", Role.CO_REFEREE);

    player.post(campaign + "/device/end", "device", id);
    bran.post(campaign + "/seats/" + seats().get(0).id() + "/end", "device", id);
    bran.post(campaign + "/seats/" + seats().get(1).id() + "/end", "device", id);
    server.account("Rival").post("/account/sign-ins", "id", id);

    assertThat(isSeated(tablet)).isTrue();
  }

  @Test
  void aLinkedTabletIsListedOnTheAccountsPageAndEndedThere() {
    var tablet = anotherDeviceOf(referee, campaign);
    Element row = referee.get("/account").html().expectFirst("li:contains(The Sunken Abbey)");

    referee.post("/account/sign-ins", "id", row.expectFirst("button").val()).location();

    assertThat(isSeated(tablet)).isFalse();
  }

  @Test
  void changingThePasswordEndsLinkedDevicesAndUnusedLinks() throws InterruptedException {
    var tablet = anotherDeviceOf(referee, campaign);
    String own = referee.submit(campaign + "/device").sharedPath();
    String ashs = tablet.post(campaign + "/seats/" + seats().get(1).id() + "/link").sharedPath();
    try (var socket = tablet.socket(campaign + "/live")) {
      socket.next();

      referee.post("/account/password", "current", PASSWORD, "password", NEW_PASSWORD).location();

      assertThat(socket.closeCode()).isEqualTo(4401);
    }
    assertThat(Stream.of(referee, tablet, player).filter(this::isSeated))
        .containsExactly(referee, player);
    assertThat(List.of(own, ashs)).allMatch(link -> server.visitor().get(link).status() == 410);
  }

  @Test
  void resettingThePasswordEndsLinkedDevices() {
    var tablet = anotherDeviceOf(referee, campaign);
    var admin = server.account("Bran");
    referee.post(user(0) + "/standing", "standing", "ADMIN").location();

    server.visitor().submit(admin.post(user(1) + "/reset").sharedPath(), "password", NEW_PASSWORD);

    assertThat(isSeated(tablet)).isFalse();
  }

  @Test
  void deletingTheAccountEndsLinkedDevices() {
    var bran = server.account("Bran");
    String barrow = server.campaign(bran, "The Barrow");
    var tablet = anotherDeviceOf(bran, barrow);

    bran.post("/account/delete", "name", "Bran", "current", PASSWORD).location();

    assertThat(tablet.get(barrow).problem()).contains("signed out of its seat");
  }

  @Test
  void aLinkedDeviceThatSignsInAndOutAgainIsOut() {
    var tablet = anotherDeviceOf(referee, campaign);
    tablet.submit("/sign-in", "name", "Morwen", "password", PASSWORD).location();
    assertThat(referee.get("/account").html().select(".rows li")).hasSize(2);

    tablet.post("/sign-out").location();

    assertThat(isSeated(tablet)).isFalse();
  }

  @Test
  void aSeatIsLinkedToTwentyDevicesAtMost() {
    for (int more = 0; more < 19; more++) {
      anotherDeviceOf(player, campaign);
    }

    var refusal = server.visitor().submit(player.submit(campaign + "/device").sharedPath());

    assertThat(refusal.problem()).contains("20 devices");
  }

  private Visitor anotherDeviceOf(Visitor holder, String table) {
    var device = server.visitor();
    device.submit(holder.submit(table + "/device").sharedPath()).location();
    return device;
  }

  private static void endListedDevice(Visitor by, String page) {
    Element button = listedDevice(by, page);
    by.post(button.closest("form").attr("action"), "device", button.val()).location();
  }

  private static Element listedDevice(Visitor by, String page) {
    return by.get(page).html().expectFirst("button[name=device]");
  }

  private String user(int index) {
    return "/admin/users/" + server.app().accounts().all().get(index).id();
  }
}
