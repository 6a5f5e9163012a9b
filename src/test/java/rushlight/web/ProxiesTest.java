package rushlight.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rushlight.testing.Server;

class ProxiesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      PORT            | 0                         | 203.0.113.9                | http 127.0.0.1
      TRUSTED_PROXIES | 192.0.2.1                 | 203.0.113.9                | http 127.0.0.1
      TRUSTED_PROXIES | 127.0.0.1                 | 203.0.113.9                | https 203.0.113.9
      BASE_URL        | https://table.example.org | 2001:db8::9                | https 2001:db8::9
      TRUSTED_PROXIES | 127.0.0.1                 | 198.51.100.1, 203.0.113.9  | https 203.0.113.9
      TRUSTED_PROXIES | 127.0.0.1, 192.0.2.0/24   | 203.0.113.9, 192.0.2.7     | https 203.0.113.9
      TRUSTED_PROXIES | 127.0.0.1                 | localhost                  | https 127.0.0.1
      """)
  void forwardedHeadersCountOnlyAsFarAsTrustedProxiesVouchForThem(
      String setting, String value, String forwardedFor, String seen) {
    Routes echo =
        routes ->
            routes.get("/echo", ctx -> ctx.result(ctx.scheme() + " " + ctx.ip()), Access.PUBLIC);
    try (var server = new Server(folder, Map.of(setting, value), echo)) {
      var visitor = server.visitor();
      var request =
          visitor
              .request("/echo")
              .header("X-Forwarded-For", forwardedFor)
              .header("X-Forwarded-Proto", "https");
      assertThat(visitor.send(request).body()).isEqualTo(seen);
    }
  }

  @Test
  void behindAHostsRouterCookiesAreSecureAndLinksAreHttpsWithNoSettings() {
    try (var server = new Server(folder, Map.of("DYNO", "web.1", "DISK", "kept"))) {
      var stranger = server.visitor();
      assertThat(
              stranger
                  .send(stranger.request("/sign-in").header("X-Forwarded-Proto", "https"))
                  .header("Set-Cookie"))
          .contains("Secure");
      var referee = server.admin();
      String campaign = server.campaign(referee, "The Sunken Abbey");
      assertThat(
              referee
                  .send(referee.request(campaign + "/invite").header("X-Forwarded-Proto", "https"))
                  .sharedLink())
          .startsWith("https://");
    }
  }
}
