package rushlight.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.javalin.config.RoutesConfig;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.http.HttpRequest;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rushlight.lobby.Holder;
import rushlight.testing.Background;
import rushlight.testing.SeatedTable;

class SiteTest extends SeatedTable {
  private final CompletableFuture<Boolean> underWay = new CompletableFuture<>();

  @Override
  protected void addRoutes(RoutesConfig routes) {
    routes.get(
        "/broken",
        ctx -> {
          throw new IllegalStateException("an inner detail");
        });
    routes.post("/length", ctx -> ctx.result(String.valueOf(ctx.body().length())));
    routes.post(
        "/slow",
        ctx -> {
          underWay.complete(true);
          Thread.sleep(300);
          ctx.result(
              server
                  .app()
                  .lobby()
                  .directory()
                  .create("The Barrow", "hosr", "Rowan", Holder.NOBODY)
                  .name());
        });
    routes.ws("/socket", ws -> {});
  }

  @ParameterizedTest
  @ValueSource(strings = {"GET", "HEAD"})
  void theHealthCheckNeedsNoSignInAndSetsNoCookie(String method) {
    var probe = server.visitor();
    assertThat(
            probe
                .send(probe.request("/healthz").method(method, HttpRequest.BodyPublishers.noBody()))
                .status())
        .isEqualTo(200);
    assertThat(probe.cookie()).isEmpty();
  }

  @Test
  void everyPageHasAStrictPolicyAndNothingInline() {
    for (String path : List.of("/", "/nowhere", campaign + "/invite", campaign + "/device")) {
      var page = referee.get(path);
      assertThat(page.header("Content-Security-Policy"))
          .contains("default-src 'self'")
          .doesNotContain("unsafe");
      assertThat(page.header("Content-Type")).containsIgnoringCase("utf-8");
      assertThat(page.header("Cache-Control")).isEqualTo("no-store");
      assertThat(page.html().select("style, [style], script:not([src])")).isEmpty();
    }
  }

  @Test
  void aPagesAssetsAreCompressedAndCachedForGood() {
    var assets = referee.get("/").html().select("link[href], script[src]");
    assertThat(assets).hasSizeGreaterThanOrEqualTo(3);
    var stranger = server.visitor();
    String script = assets.select("script").attr("src");
    assertThat(stranger.get(script).body()).startsWith("var htmx=");
    var packed = stranger.send(stranger.request(script).header("Accept-Encoding", "gzip"));
    assertThat(packed.header("Content-Encoding")).isEqualTo("gzip");
    assertThat(packed.header("Cache-Control")).contains("immutable");
    assertThat(stranger.get(assets.select("[rel=stylesheet]").attr("href")).header("Content-Type"))
        .startsWith("text/css");
    assertThat(stranger.cookie()).isEmpty();
  }

  @Test
  void socketsAreNotCompressed() throws Exception {
    // Java's own client cannot offer an extension.
    try (var socket = new Socket("127.0.0.1", server.app().port())) {
      String handshake =
          """
          GET /socket HTTP/1.1
          Host: 127.0.0.1
          Cookie: %s
          Connection: Upgrade
          Upgrade: websocket
          Sec-WebSocket-Version: 13
          Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==
          Sec-WebSocket-Extensions: permessage-deflate

          """;
      socket
          .getOutputStream()
          .write(handshake.formatted(player.cookie()).replace("\n", "\r\n").getBytes(UTF_8));
      var reply = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
      assertThat(reply.lines().takeWhile(line -> !line.isEmpty()))
          .anyMatch(line -> line.contains("101 Switching"))
          .noneMatch(line -> line.contains("deflate"));
    }
  }

  @Test
  void stoppingAnswersARequestUnderWayAndClosesSockets() {
    try (var socket = player.socket("/socket")) {
      var reply = Background.get(() -> referee.post("/slow"));
      underWay.join();
      server.close();
      assertThat(reply.join().body()).isEqualTo("Rowan");
      assertThat(socket.closeCode()).isEqualTo(1001);
    }
  }

  @Test
  void anUploadPastTheLimitIsRefused() {
    String upload =
        "--b\r\nContent-Disposition: form-data; name=\"f\"; filename=\"f\"\r\n\r\n"
            + "x".repeat(Site.MAX_BODY_BYTES)
            + "\r\n--b--\r\n";
    var request = referee.request("/").header("Content-Type", "multipart/form-data; boundary=b");
    assertThat(referee.send(request.POST(HttpRequest.BodyPublishers.ofString(upload))).status())
        .isEqualTo(413);
  }

  @Test
  void aGarbledFormIsTheSendersFault() {
    var request = referee.form("/").header("X-CSRF-Token", referee.csrf());
    assertThat(
            referee
                .send(request.POST(HttpRequest.BodyPublishers.ofString("name=%zz&ruleset=%")))
                .status())
        .isEqualTo(400);
  }

  @Test
  void htmxGetsAProblemAsBareText() {
    var reply = player.send(player.request(campaign + "/invite").header("HX-Request", "true"));
    assertThat(reply.body()).isEqualTo("Only the referee can do that.");
    assertThat(reply.header("Content-Type")).startsWith("text/plain");
  }

  @Test
  void aFaultIsApologisedForAndNotDescribed() {
    var reply = referee.get("/broken");
    assertThat(reply.status()).isEqualTo(500);
    assertThat(reply.body())
        .contains("Something went wrong")
        .doesNotContain("inner detail", "Exception");
  }

  @Test
  void aBodyPastTheLimitIsRefusedEvenIfItsLengthIsNotDeclared() {
    var body =
        HttpRequest.BodyPublishers.ofInputStream(
            () -> new ByteArrayInputStream(new byte[Site.MAX_BODY_BYTES + 1]));
    var reply =
        referee.send(referee.request("/length").header("X-CSRF-Token", referee.csrf()).POST(body));
    assertThat(reply.status()).isEqualTo(413);
    assertThat(reply.problem()).contains("5 MB");
  }
}
