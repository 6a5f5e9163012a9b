package rushlight.account;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rushlight.testing.Server;
import rushlight.testing.Visitor;

class SignInCookieTest {
  private static final Map<String, String> HTTPS = Map.of("BASE_URL", "https://table.example.org");

  @TempDir Path folder;
  @AutoClose Server server;
  String campaign;

  @Test
  void aGuestKeepsTheirSeatAndOpenPageWhenAnHttpsAddressIsSet() {
    var guest = guest(Map.of());
    guest.get(campaign);

    var later = restart(HTTPS, guest);

    assertThat(later.twin().say(campaign, "Still here").status()).isEqualTo(204);
    assertThat(later.get(campaign).response().headers().allValues("Set-Cookie"))
        .satisfiesExactly(
            fresh -> assertThat(fresh).startsWith("__Host-rushlight=").contains("Secure"),
            old -> assertThat(old).startsWith("rushlight=;").contains("Secure"));
    assertThat(later.get(campaign).status()).isEqualTo(200);
  }

  @Test
  void aGuestKeepsTheirSeatWhenTheHttpsAddressIsUnset() {
    assertThat(restart(Map.of(), guest(HTTPS)).get(campaign).status()).isEqualTo(200);
  }

  @Test
  void aSignInMadeUnderHttpsDoesNotCountInACookieThatASubdomainCouldSet() {
    String unprefixed = guest(HTTPS).cookie().replace("__Host-", "");

    assertThat(new Visitor(server.url(), unprefixed).get(campaign).status()).isEqualTo(303);
  }

  @Test
  void useRenewsASignInAndItsCookieOnceADay() {
    var guest = guest(Map.of());

    server.pass(Duration.ofDays(399));
    assertThat(guest.get(campaign).header("Set-Cookie")).contains("Max-Age=34560000");
    assertThat(guest.get(campaign).header("Set-Cookie")).isEmpty();
    server.pass(Duration.ofDays(399));

    assertThat(guest.get(campaign).status()).isEqualTo(200);
  }

  private Visitor guest(Map<String, String> settings) {
    server = new Server(folder, settings);
    var referee = server.admin();
    campaign = server.campaign(referee, "The Sunken Abbey");
    return server.player(referee, campaign, "Ash");
  }

  private Visitor restart(Map<String, String> settings, Visitor visitor) {
    server.close();
    server = new Server(folder, settings);
    return visitor.at(server.url());
  }
}
