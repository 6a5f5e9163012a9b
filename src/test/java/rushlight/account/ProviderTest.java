package rushlight.account;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.nimbusds.jwt.JWTClaimsSet;
import java.nio.file.Path;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rushlight.Config;
import rushlight.testing.Browser;
import rushlight.testing.Device;
import rushlight.testing.OpenIdProvider;
import rushlight.testing.Reply;
import rushlight.testing.Server;
import rushlight.testing.Visitor;

class ProviderTest {
  @AutoClose private final OpenIdProvider provider = new OpenIdProvider();
  @AutoClose private Server server;
  private Visitor admin;

  @BeforeEach
  void start(@TempDir Path folder) {
    server = new Server(folder, provider.settings());
    admin = server.admin();
  }

  @Test
  void anInvitedRefereeMakesAnAccountInABrowserAndSignsInAgainWithOnePress() {
    provider.knows("Bran");
    try (var browser = new Browser("Bran", Device.LAPTOP)) {
      browser.visit(server.url() + invitation()).press("Continue with Guildhall");
      browser.sees("What shall we call you?").press("Make my account").sees("Start a campaign");
      browser.press("Sign out").sees("Forgotten your password?").press("Continue with Guildhall");
      browser.sees("Signed in as Bran");
    }
  }

  @Test
  void theProvidersWordAloneMakesNoAccountUntilSignUpIsOpened() {
    assertThat(signIn(server.visitor(), "Morwen", "").problem()).contains("by invitation");

    admin.post("/admin/sign-up", "open", "true");
    var visitor = server.visitor();
    String naming = signIn(visitor, "Morwen", "").location();
    assertThat(visitor.submit(naming, "name", "Morwen").problem()).contains("already an account");
    visitor.submit(naming, "name", "Morwen II").location();
    assertThat(visitor.get("/admin").status()).isEqualTo(403);
  }

  @Test
  void anInvitationLetsInOnlyOne() {
    String token = invitation().substring("/sign-up/".length());
    var first = server.visitor();
    var second = server.visitor();
    String naming = signIn(first, "Bran", token).location();
    signIn(second, "Cass", token).location();
    first.submit(naming, "name", "Bran").location();
    assertThat(second.submit(naming, "name", "Cass").status()).isEqualTo(410);
  }

  @Test
  void aGuestKeepsTheirSeatAndCannotStartCampaigns() {
    String campaign = server.campaign(admin, "The Sunken Abbey");
    var guest = server.player(admin, campaign, "Ash");
    guest.submit(signIn(guest, "Ash", "").location(), "name", "Ash").location();

    var phone = server.visitor();
    signIn(phone, "Ash", "").location();
    assertThat(phone.get(campaign).status()).isEqualTo(200);
    assertThat(phone.get("/").body()).doesNotContain("Start a campaign");
    assertThat(phone.post("/account/disconnect").problem()).contains("Set a password first");
  }

  @Test
  void anAccountWithAPasswordConnectsAndDisconnects() {
    assertThat(admin.post("/provider", "current", "a guess").problem())
        .contains("not your current password");
    signIn(admin, "Morwen", "").location();
    assertThat(signIn(server.account("Bran"), "Morwen", "").problem()).contains("another account");
    var phone = server.visitor();
    signIn(phone, "Morwen", "").location();
    assertThat(phone.get("/admin").status()).isEqualTo(200);

    admin.post("/account/disconnect").location();
    assertThat(signIn(server.visitor(), "Morwen", "").status()).isEqualTo(403);
  }

  @Test
  void aTokenThatIsNotForThisSignInIsRefused() {
    signIn(admin, "Morwen", "").location();
    List<Consumer<JWTClaimsSet.Builder>> faults =
        List.of(
            claims -> claims.audience("another client"),
            claims -> claims.issuer("http://localhost:1"),
            claims -> claims.claim("nonce", "an old one"),
            claims -> claims.expirationTime(new Date(0)));
    for (var fault : faults) {
      provider.tampers(fault);
      assertThat(signIn(server.visitor(), "Morwen", "").problem()).contains("did not sign you in");
    }
    provider.tampers(claims -> {});
    provider.signsWithAnotherKey();
    assertThat(signIn(server.visitor(), "Morwen", "").problem()).contains("did not sign you in");
  }

  @Test
  void anAnswerCountsOnceAndOnlyInTheBrowserThatAsked() {
    var other = server.visitor();
    provider.visit(other, "Bran", "");
    String answer = provider.visit(admin, "Morwen", "");
    assertThat(server.visitor().get(answer).status()).isEqualTo(410);
    assertThat(other.get(answer).status()).isEqualTo(401);
    admin.get(answer).location();
    assertThat(admin.get(answer).status()).isEqualTo(410);
  }

  @Test
  void aProviderThatIsDownOrSaysNoGetsAPlainMessage() {
    provider.isDown(true);
    assertThat(admin.post("/provider", "current", Server.PASSWORD).problem())
        .startsWith("Guildhall could not be reached");
    provider.isDown(false);
    assertThat(signIn(server.visitor(), "", "").problem())
        .startsWith("Guildhall did not sign you in");
  }

  @Test
  void halfASetUpStopsTheStart() {
    assertThatThrownBy(() -> Config.from(Map.of("OIDC_ISSUER", "https://id.example.org")))
        .hasMessageContaining("OIDC_CLIENT_ID");
    assertThatThrownBy(() -> Config.from(Map.of("OIDC_ISSUER", "http://id.example.org")))
        .hasMessageContaining("such as https://");
  }

  private String invitation() {
    return admin.post("/admin/invitations", "name", "Bran").sharedPath();
  }

  private Reply signIn(Visitor visitor, String user, String invitation) {
    return visitor.get(provider.visit(visitor, user, invitation));
  }
}
