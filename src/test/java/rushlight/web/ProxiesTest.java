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

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      FLY_APP_NAME      | 192.0.2.7
      RENDER_SERVICE_ID | 192.0.2.7
      RENDER_SERVICE_ID | 192.0.2.7, 10.0.0.3
      """)
  void behindAPlatformsPublicEdgeOnePersonsWrongPasswordsLockOutNobodyElse(
      String platform, String edge) {
    try (var server = new Server(folder, Map.of(platform, "rushlight", "DISK", "kept"))) {
      server.admin();
      for (int guess = 0; guess < 10; guess++) {
        signIn(server, "203.0.113.9, " + edge, "a guess");
      }

      assertThat(signIn(server, "198.51.100.1, 203.0.113.9, " + edge, "a guess")).isEqualTo(429);
      assertThat(signIn(server, "203.0.113.10, " + edge, Server.PASSWORD)).isEqualTo(303);
    }
  }

  private static int signIn(Server server, String forwardedFor, String password) {
    var visitor = server.visitor();
    visitor.get("/sign-in");
    var form =
        visitor.form("/sign-in", "name", "Morwen", "password", password, "csrf", visitor.csrf());
    return visitor.send(form.header("X-Forwarded-For", forwardedFor)).status();
  }

  @Test
  void aPlatformsEdgeIsNotSkippedOnceTheHostListsProxies() {
    var settings =
        Map.of(
            "FLY_APP_NAME", "rushlight", "DISK", "kept", "TRUSTED_PROXIES", "127.0.0.1, 192.0.2.7");
    try (var server = new Server(folder, settings)) {
      server.admin();
      for (int guess = 0; guess < 10; guess++) {
        signIn(server, "198.51.100." + guess + ", 203.0.113.9, 192.0.2.7", "a guess");
      }

      assertThat(signIn(server, "203.0.113.9, 192.0.2.7", "a guess")).isEqualTo(429);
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
