package rushlight.guards;

import static org.assertj.core.api.Assertions.assertThat;

import io.javalin.config.RoutesConfig;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import rushlight.lobby.CampaignLimits;
import rushlight.testing.Reply;
import rushlight.testing.SeatedTable;

/** Every request is on loopback. It names its network in a header, as a trusted proxy would. */
class NetworkLimitsTest extends SeatedTable {
  private static final String NOISY = "192.0.2.1";
  private static final String QUIET = "192.0.2.2";

  private final HeldRequests held = new HeldRequests();

  @Override
  protected Map<String, String> settings() {
    return Map.of("RATE_FACTOR", "1", "TRUSTED_PROXIES", "127.0.0.1");
  }

  @Override
  protected void addRoutes(RoutesConfig routes) {
    routes.get("/quick", ctx -> {});
    routes.post("/quick", ctx -> {});
    routes.post("/slow", ctx -> held.linger());
    routes.get(
        "/c/{campaign}/long-download",
        ctx -> {
          CampaignLimits.admitDownload(ctx);
          held.linger();
        });
  }

  @AfterEach
  void letGo() {
    held.letGo();
  }

  @Test
  void aNetworkThatFloodsPagesIsSlowedButNotAtItsTablesNorAnyOther() {
    assertThat(LimitsTest.limitOf(() -> from(NOISY, referee.request("/quick")), 300))
        .contains("too many pages");

    assertThat(from(NOISY, referee.request(campaign)).status()).isEqualTo(200);
    assertThat(from(QUIET, referee.request("/quick")).status()).isEqualTo(200);
    server.pass(Duration.ofSeconds(10));
    assertThat(from(NOISY, referee.request("/quick")).status()).isEqualTo(200);
  }

  @Test
  void aNetworkThatFloodsFormsIsSlowedAndCanStillRead() {
    assertThat(LimitsTest.limitOf(() -> post(NOISY, "/quick", 1), 120)).contains("Too many forms");

    assertThat(from(NOISY, referee.request("/quick")).status()).isEqualTo(200);
    assertThat(post(QUIET, "/quick", 1).status()).isEqualTo(200);
  }

  @Test
  void aNetworkHasSixtyFourRequestsUnderWayAndTheHealthCheckIsNotOne() {
    held.hold(64, () -> post(NOISY, "/slow", 1));

    assertThat(from(NOISY, referee.request(campaign)).problem()).contains("too many requests");
    assertThat(from(NOISY, referee.request("/healthz")).status()).isEqualTo(200);
    assertThat(from(QUIET, referee.request(campaign)).status()).isEqualTo(200);
  }

  @Test
  void aNetworkSendsTwoLargeBodiesAtOnceAndTheServerTakesSix() {
    held.hold(2, () -> post(NOISY, "/slow", 66_000));
    assertThat(post(NOISY, "/quick", 66_000).problem()).contains("already sending large uploads");

    held.hold(2, () -> post("192.0.2.3", "/slow", 66_000));
    held.hold(2, () -> post("192.0.2.4", "/slow", 66_000));
    assertThat(post(QUIET, "/quick", 66_000).problem()).contains("busy with other uploads");
    assertThat(post(NOISY, "/quick", 1).status()).isEqualTo(200);
  }

  @Test
  void aTableSavesThreeCopiesOfItsLogAtOnce() {
    held.hold(3, () -> player.get(campaign + "/long-download"));

    assertThat(referee.get(campaign + "/export").problem()).contains("three copies");
    assertThat(referee.get(campaign + "/journal/markdown").problem()).contains("three copies");
  }

  private Reply post(String network, String path, int length) {
    return from(network, referee.form(path, "csrf", referee.csrf(), "text", "a".repeat(length)));
  }

  private Reply from(String network, HttpRequest.Builder request) {
    return referee.send(request.header("X-Forwarded-For", network));
  }
}
