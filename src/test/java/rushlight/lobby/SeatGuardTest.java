package rushlight.lobby;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.javalin.config.RoutesConfig;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.jetty.websocket.api.exceptions.UpgradeException;
import org.junit.jupiter.api.Test;
import rushlight.testing.SeatedTable;
import rushlight.testing.Visitor;

class SeatGuardTest extends SeatedTable {
  private volatile SeatSession lastSitter;

  /** None of these checks anything for itself. */
  @Override
  protected void addRoutes(RoutesConfig routes) {
    routes.get("/new", ctx -> ctx.result("secret"));
    routes.get("/c/{campaign}/new/deep", ctx -> ctx.result("secret"));
    routes.post("/c/{campaign}/new/deep", ctx -> ctx.result(SeatGuard.seat(ctx).name()));
    routes.ws(
        "/c/{campaign}/new/socket",
        ws ->
            ws.onConnect(
                ctx -> {
                  lastSitter = SeatGuard.session(ctx);
                  ctx.send(lastSitter.seat().name());
                }));
  }

  @Test
  void aNewRouteNeedsASignInWithoutAskingForOne() {
    var reply = server.visitor().get("/new");
    assertThat(reply.location()).isEqualTo("/sign-in?next=%2Fnew");
    assertThat(reply.body()).doesNotContain("secret");
    assertThat(server.visitor().get(campaign + "/new/deep").location()).startsWith("/sign-in");
    assertThat(server.visitor().send(player.form(campaign + "/new/deep")).status()).isEqualTo(401);
  }

  @Test
  void aRouteUnderACampaignKnowsTheAskersSeat() {
    assertThat(player.post(campaign + "/new/deep").body()).isEqualTo("Ash");
    assertThat(referee.post(campaign + "/new/deep").body()).isEqualTo("Morwen");
  }

  @Test
  void anotherCampaignsSeatReadsNothingAndCannotTellThatThisOneExists() {
    var outsider = server.player(referee, server.campaign(referee, "Elsewhere"), "Birch");
    var refusal = outsider.get(campaign + "/new/deep");
    assertThat(refusal.status()).isEqualTo(403);
    assertThat(refusal.body())
        .doesNotContain("secret", "Sunken")
        .isEqualTo(outsider.get("/c/none/new/deep").body());
    assertThat(outsider.post(campaign + "/new/deep").status()).isEqualTo(403);
    assertThat(outsider.get("/").body()).contains("Elsewhere").doesNotContain("Sunken");
    assertRefused(() -> outsider.socket(campaign + "/new/socket"), 403);
  }

  @Test
  void aPostNeedsItsOwnSignInsToken() {
    String path = campaign + "/new/deep";
    assertThat(player.send(player.form(path)).status()).isEqualTo(403);
    assertThat(player.send(player.form(path, "csrf", referee.csrf())).status()).isEqualTo(403);
    assertThat(player.send(player.form(path, "csrf", player.csrf())).status()).isEqualTo(200);
    assertThat(player.send(player.form(path, "csrf", player.csrf())).status()).isEqualTo(200);
  }

  @Test
  void aSocketNeedsASeatAndOneOfOurOwnPages() throws Exception {
    String path = campaign + "/new/socket";
    try (var socket = player.socket(path)) {
      assertThat(socket.next()).isEqualTo("Ash");
    }
    assertRefused(() -> server.visitor().socket(path), 401);
    assertRefused(() -> player.socket(path, "https://elsewhere.example"), 403);
  }

  @Test
  void listenersHearOfJoiningMovingAndSigningOut() {
    var heard = new CopyOnWriteArrayList<String>();
    server.app().lobby().seats().onChange(id -> heard.add("/c/" + id));
    var birch = server.player(referee, campaign, "Birch");
    server.visitor().submit(player.post(campaign + "/device").sharedPath());
    birch.post("/sign-out", "confirmed", "true");
    referee.post("/sign-out");
    assertThat(heard).hasSize(4).containsOnly(campaign);
  }

  @Test
  void aSocketsOwnerNoLongerSitsOnceTheSeatMovesOrTheySignOut() throws Exception {
    var seats = server.app().lobby().seats();
    var moving = session(player);
    var leaving = session(referee);

    server
        .visitor()
        .submit(referee.post(campaign + "/seats/" + seats().get(1).id() + "/link").sharedPath());
    assertThat(seats.isCurrent(moving)).isFalse();
    assertThat(seats.isCurrent(leaving)).isTrue();
    referee.post("/sign-out");
    assertThat(seats.isCurrent(leaving)).isFalse();
  }

  private SeatSession session(Visitor visitor) throws InterruptedException {
    try (var socket = visitor.socket(campaign + "/new/socket")) {
      socket.next();
      return lastSitter;
    }
  }

  private static void assertRefused(Runnable opening, int status) {
    assertThatThrownBy(opening::run)
        .cause()
        .isInstanceOfSatisfying(
            UpgradeException.class, e -> assertThat(e.getResponseStatusCode()).isEqualTo(status));
  }
}
