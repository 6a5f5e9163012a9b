package rushlight.guards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.javalin.config.RoutesConfig;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import rushlight.limits.Networks;
import rushlight.limits.RateFactor;
import rushlight.lobby.CampaignLimits;
import rushlight.lobby.Role;
import rushlight.lobby.Seat;
import rushlight.testing.Reply;
import rushlight.testing.SeatedTable;
import rushlight.testing.Socket;

class LimitsTest extends SeatedTable {
  private static final int FAR_PAST_ANY_LIMIT = 3_000;

  private final HeldRequests held = new HeldRequests();

  @Override
  protected Map<String, String> settings() {
    return Map.of("RATE_FACTOR", "1");
  }

  @Override
  protected void addRoutes(RoutesConfig routes) {
    routes.get("/c/{campaign}/slow", ctx -> held.linger());
  }

  @Test
  void aSeatThatFloodsCommandsIsSlowedAndItsTablePlaysOn() {
    assertThat(limitOf(() -> command(player, "nothing/party"), 100))
        .isEqualTo("This seat is sending commands too quickly. Try again in a moment.");
    assertThat(command(referee, "say/party", "text", "Order!").status()).isEqualTo(204);
    server.pass(Duration.ofSeconds(10));
    assertThat(command(player, "say/party", "text", "Sorry").status()).isEqualTo(204);
  }

  @Test
  void aSeatThatFloodsPagesIsSlowed() {
    assertThat(limitOf(() -> player.get(campaign + "/log"), 190))
        .contains("opening pages too quickly");
  }

  @Test
  void aPageThatFloodsItsSocketIsDisconnected() throws InterruptedException {
    try (var socket = player.socket(campaign + "/live")) {
      socket.next();
      // Opening it took one of the seat's 200. To send on past the refusal is to risk not hearing
      // it.
      for (int sent = 0; sent < 200; sent++) {
        socket.offer("{}");
      }
      assertThat(socket.closeCode()).isEqualTo(1013);
    }
  }

  @Test
  void manySeatsTogetherMeetTheirTablesLimit() {
    var limits = new CampaignLimits(new RateFactor(1), InstantSource.fixed(Instant.EPOCH));
    for (int asked = 0; asked < 600; asked++) {
      limits.countRead(new Seat("seat" + asked % 6, "abbey", "Ash", Role.PLAYER));
    }
    assertThatThrownBy(() -> limits.countRead(new Seat("seat0", "abbey", "Ash", Role.PLAYER)))
        .hasMessageStartingWith("This table is asking too much");
    limits.countRead(new Seat("another", "barrow", "Ash", Role.PLAYER));
  }

  @Test
  void aTableTakesTwoHundredOpenPages() throws InterruptedException {
    List<Socket> open = new ArrayList<>();
    try {
      for (int seat = 0; seat < 20; seat++) {
        var guest = server.player(referee, campaign, "Guest " + seat);
        for (int page = 0; page < 10; page++) {
          open.add(guest.socket(campaign + "/live"));
          open.get(open.size() - 1).next();
        }
      }
      assertThat(player.socket(campaign + "/live").closeCode()).isEqualTo(1013);
    } finally {
      open.forEach(Socket::close);
    }
  }

  @Test
  void joinsAndSignInsFromOneNetworkAreSlowed() {
    String invite = referee.get(campaign + "/invite").sharedPath();
    var stranger = server.visitor();
    stranger.get(invite);
    assertThat(limitOf(() -> stranger.post(invite, "name", "Ash"), 115))
        .contains("Too many sign-ins and joins");
    assertThat(command(player, "say/party", "text", "Still here").status()).isEqualTo(204);
  }

  @Test
  void aBusyTableCannotTakeTheThreadsThatOtherTablesNeed() {
    var bran = server.player(referee, campaign, "Bran");
    String other = server.campaign(referee, "The Barrow");
    try {
      held.hold(16, () -> player.get(campaign + "/slow"));
      assertThat(player.get(campaign).problem()).contains("This seat has too many requests");
      held.hold(16, () -> bran.get(campaign + "/slow"));
      assertThat(referee.get(campaign).problem()).contains("This table has too many requests");
      assertThat(referee.play(other, "say/party", "text", "Quiet here").status()).isEqualTo(204);
    } finally {
      held.letGo();
    }
    assertThat(referee.get(campaign).status()).isEqualTo(200);
  }

  @Test
  void aCampaignWithFullSheetsCanStillTalkAndMakeRoom() {
    command(player, "character.create/party", "atRandom", "true");
    String notes =
        "edit/"
            + server
                .app()
                .campaigns()
                .of(seats().get(0))
                .game()
                .scene()
                .party()
                .everyone()
                .get(0)
                .id()
            + "?field=notes";
    command(player, notes, "value", "Owes the ferryman");
    fill("state_size", 10_000_000);

    assertThat(
            command(player, notes, "saw", "Owes the ferryman", "value", "Owes the ferryman twice")
                .body())
        .contains("limit of 10 MB");
    assertThat(command(player, "say/party", "text", "Oh").status()).isEqualTo(204);
    assertThat(command(player, notes, "saw", "Owes the ferryman", "value", "").status())
        .isEqualTo(204);
    assertThat(command(player, notes, "value", "Paid").status()).isEqualTo(204);
  }

  @Test
  void aCampaignWithAFullLogTakesNoMore() {
    fill("log_size", 500_000_000 - 2_000);
    assertThat(command(player, "say/party", "text", "Short").status()).isEqualTo(204);
    assertThat(command(player, "say/party", "text", "Long ".repeat(400)).body())
        .contains("limit of 500 MB");
    assertThat(player.get(campaign).body()).contains("Short").doesNotContain("Long Long");
  }

  @Test
  void aRefereeCanRunAHundredCampaigns() {
    var bran = server.account("Bran");
    for (int made = 0; made < 100; made++) {
      bran.post("/", "name", "Another", "ruleset", "hosr").location();
    }
    assertThat(bran.post("/", "name", "Another", "ruleset", "hosr").problem())
        .contains("100 campaigns");
  }

  @Test
  void aHouseholdsIpv6AddressesCountAsOne() {
    assertThat(Networks.of("[2001:db8:0:1::1]"))
        .isEqualTo(Networks.of("2001:db8:0:1:ffff::2"))
        .isNotEqualTo(Networks.of("2001:db8:0:2::1"));
    assertThat(Networks.of("::ffff:192.0.2.1")).isNotEqualTo(Networks.of("::ffff:192.0.2.2"));
  }

  private void fill(String column, long size) {
    server
        .app()
        .database()
        .write(handle -> handle.execute("update campaign set " + column + " = ?", size));
  }

  /** Repeats a request until it is refused, which must take so many at least, and returns why. */
  static String limitOf(Supplier<Reply> request, int allowed) {
    for (int sent = 0; sent < FAR_PAST_ANY_LIMIT; sent++) {
      Reply reply = request.get();
      if (reply.status() == 429) {
        assertThat(sent).isGreaterThanOrEqualTo(allowed);
        return reply.problem();
      }
    }
    throw new AssertionError("Nothing was refused");
  }
}
