package rushlight.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rushlight.testing.Reply;
import rushlight.testing.Server;

class HttpsRedirectTest {
  private static final String BASE_URL = "https://table.example.org";

  @TempDir Path folder;
  @AutoClose Server server;

  @Test
  void whatAProxyTookOverPlainHttpIsSentToTheSameAddressOverHttps() {
    start(Map.of());

    var reply = forwarded("/sign-in?next=%2Faccount", "http");

    assertThat(reply.status()).isEqualTo(307);
    assertThat(reply.header("Location")).isEqualTo(BASE_URL + "/sign-in?next=%2Faccount");
    assertThat(reply.body()).doesNotContain("password");
    assertThat(forwarded("/sign-in", "https").status()).isEqualTo(200);
  }

  @Test
  void aBrowserThatGoesRoundTheProxyIsRedirectedToo() {
    start(Map.of("TRUSTED_PROXIES", "192.0.2.1"));

    assertThat(server.visitor().get("/sign-in").header("Location"))
        .isEqualTo(BASE_URL + "/sign-in");
  }

  @Test
  void aProxyThatIsNotListedOrHidesTheSchemeCausesNoLoop() {
    start(Map.of("TRUSTED_PROXIES", "192.0.2.1"));
    var overHttps = server.visitor();

    assertThat(forwarded("/sign-in", "https, http").status()).isEqualTo(200);
    assertThat(overHttps.get("/sign-in").header("Set-Cookie")).contains("Secure");
    assertThat(overHttps.get("/sign-in").status()).isEqualTo(200);
  }

  @Test
  void aPlatformsHealthCheckIsAnsweredOverPlainHttp() {
    start(Map.of("FLY_APP_NAME", "rushlight", "DISK", "kept"));

    assertThat(forwarded("/healthz", "http").status()).isEqualTo(200);
    assertThat(server.visitor().get("/sign-in").status()).isEqualTo(200);
  }

  private void start(Map<String, String> more) {
    var settings = new HashMap<>(more);
    settings.put("BASE_URL", BASE_URL);
    server = new Server(folder, settings);
  }

  private Reply forwarded(String path, String scheme) {
    var visitor = server.visitor();
    return visitor.send(visitor.request(path).header("X-Forwarded-Proto", scheme));
  }
}
