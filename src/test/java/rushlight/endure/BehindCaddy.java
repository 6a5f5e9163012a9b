package rushlight.endure;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.util.Map;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rushlight.testing.Reply;
import rushlight.testing.Server;
import rushlight.testing.Visitor;
import rushlight.web.Access;
import rushlight.web.Routes;

/** The guide's Caddyfile, on loopback, with a certificate from Caddy's own authority. */
class BehindCaddy {
  private static final String ON_LOOPBACK =
      """
      {
        admin off
        default_bind 127.0.0.1
        auto_https disable_redirects
        local_certs
        skip_install_trust
      }
      """;

  @TempDir Path folder;
  private final Routes echo =
      routes ->
          routes.get("/echo", ctx -> ctx.result(ctx.scheme() + " " + ctx.ip()), Access.PUBLIC);

  @Test
  void playWorksOverTlsAndCarriesOnThroughARestart() throws Exception {
    String site = "localhost:" + freePort();
    String url = "https://" + site;
    try (var server = new Server(folder.resolve("data"), Map.of("BASE_URL", url), echo)) {
      Process caddy = caddy(site, server.app().port());
      try {
        play(server, url);
      } finally {
        caddy.destroyForcibly().waitFor();
      }
    }
  }

  private static void play(Server server, String url) throws InterruptedException {
    var referee = new Visitor(url);
    Reply setUp =
        referee.submit(
            server.app().setupPath().orElseThrow(), "name", "Morwen", "password", Server.PASSWORD);
    assertThat(setUp.header("Set-Cookie")).startsWith("__Host-").contains("Secure");
    assertThat(
            referee.send(referee.request("/echo").header("X-Forwarded-For", "203.0.113.9")).body())
        .isEqualTo("https 127.0.0.1");
    String campaign = server.campaign(referee, "The Sunken Abbey");
    Reply invite = referee.get(campaign + "/invite");
    assertThat(invite.sharedLink()).startsWith(url + "/join/");
    var player = new Visitor(url);
    player.submit(invite.sharedPath(), "name", "Ash").location();

    try (var socket = referee.socket(campaign + "/live")) {
      socket.next();
      player.say(campaign, "Over TLS");
      assertThat(socket.next()).contains("Over TLS");
      server.restart();
      System.out.println("A restart closed the socket with code " + socket.closeCode());
    }
    assertThat(player.say(campaign, "After the restart").status()).isEqualTo(204);
    try (var socket = referee.socket(campaign + "/live")) {
      assertThat(socket.next()).contains("Over TLS", "After the restart");
    }
  }

  private Process caddy(String site, int port) throws IOException, GeneralSecurityException {
    String guide = Files.readString(Path.of("docs/hosting/Caddyfile"));
    Path config =
        Files.writeString(
            folder.resolve("Caddyfile"),
            ON_LOOPBACK + guide.replace("table.example.org", site).replace(":7070", ":" + port));
    var command = new ProcessBuilder("caddy", "run", "--config", config.toString());
    command
        .environment()
        .putAll(Map.of("XDG_DATA_HOME", folder.toString(), "XDG_CONFIG_HOME", folder.toString()));
    Process caddy = command.start();
    assertThat(caddy.errorReader().lines().anyMatch(line -> line.contains("certificate obtained")))
        .isTrue();
    trust(folder.resolve("caddy/pki/authorities/local/root.crt"));
    return caddy;
  }

  /** This must come before the first visitor, so the check runs in a JVM of its own. */
  private static void trust(Path root) throws IOException, GeneralSecurityException {
    var keys = KeyStore.getInstance(KeyStore.getDefaultType());
    keys.load(null);
    try (var in = Files.newInputStream(root)) {
      keys.setCertificateEntry(
          "caddy", CertificateFactory.getInstance("X.509").generateCertificate(in));
    }
    var trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
    trust.init(keys);
    var tls = SSLContext.getInstance("TLS");
    tls.init(null, trust.getTrustManagers(), null);
    SSLContext.setDefault(tls);
  }

  private static int freePort() throws IOException {
    try (var probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return probe.getLocalPort();
    }
  }
}
