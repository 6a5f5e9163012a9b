package rushlight.account;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.nimbusds.jwt.JWTClaimsSet;
import java.nio.file.Path;
import java.time.Duration;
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
  private static final String AUTH_METHODS = "token_endpoint_auth_methods_supported";
  private static final String ALGORITHMS = "id_token_signing_alg_values_supported";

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
  void signingInWorksWithWhatKeycloakAdvertises() {
    provider.advertises(
        Map.of(
            AUTH_METHODS,
            words(
                "private_key_jwt client_secret_basic client_secret_post tls_client_auth client_secret_jwt"),
            ALGORITHMS,
            words("PS384 RS384 EdDSA ES384 HS256 HS512 ES256 RS256 HS384 ES512 PS256 PS512 RS512"),
            "request_object_signing_alg_values_supported",
            words("PS384 RS256 none"),
            "pushed_authorization_request_endpoint",
            provider.url() + "/par",
            "authorization_response_iss_parameter_supported",
            true,
            "code_challenge_methods_supported",
            words("plain S256")));

    assertSignsIn();
  }

  @Test
  void signingInWorksWithWhatAuthentikAdvertises() {
    provider.advertises(
        Map.of(
            "issuer",
            provider.url() + "/",
            AUTH_METHODS,
            words("client_secret_post client_secret_basic")));

    assertSignsIn();
  }

  @Test
  void signingInWorksWithWhatGoogleAdvertises() {
    provider.advertises(
        Map.of(
            AUTH_METHODS,
            words("client_secret_post client_secret_basic"),
            "response_types_supported",
            List.of("code", "token", "id_token", "code token id_token", "none"),
            "scopes_supported",
            words("openid email profile")));

    assertSignsIn();
  }

  @Test
  void aProviderMayOfferNoProofAtAllButATokenMustBeSigned() {
    provider.advertises(
        Map.of(
            AUTH_METHODS, words("none client_secret_jwt client_secret_post"),
            ALGORITHMS, words("none RS256")));
    assertSignsIn();

    provider.leavesTokensUnsigned();

    assertThat(signIn(server.visitor(), "Morwen", "").problem()).contains("did not sign you in");
  }

  @Test
  void someoneWhoSignsInOnAGuestsPhoneIsAskedAboutItsSeats() {
    signIn(admin, "Morwen", "").location();
    var guest = server.player(admin, server.campaign(admin, "The Sunken Abbey"), "Ash");

    String question = signIn(guest, "Morwen", "").location();

    assertThat(guest.get(question).body()).contains("Are these seats yours?", "The Sunken Abbey");
  }

  @Test
  void eachStepOfASignInMayReachAServerThatSawNoneOfTheOthers() {
    var visitor = server.visitor();
    String callback = provider.visit(visitor, "Bran", invitation().replace("/sign-up/", ""));
    server.restart();
    String naming = visitor.get(callback).location();
    server.restart();
    visitor.submit(naming, "name", "Bran").location();

    assertThat(visitor.get("/").body()).contains("Signed in as Bran");
  }

  @Test
  void aSignInLapsesAfterAQuarterOfAnHour() {
    var visitor = server.visitor();
    String callback = provider.visit(visitor, "Bran", "");
    server.pass(Duration.ofMinutes(16));

    assertThat(visitor.get(callback).problem()).contains("has lapsed");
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
    assertThatThrownBy(() -> Config.from(Map.of("OIDC_CLIENT_ID", "rushlight")))
        .hasMessage("OIDC_CLIENT_ID needs OIDC_ISSUER to be set too.");
  }

  private void assertSignsIn() {
    signIn(admin, "Morwen", "").location();
    var phone = server.visitor();
    signIn(phone, "Morwen", "").location();
    assertThat(phone.get("/").body()).contains("Signed in as Morwen");
  }

  private static List<String> words(String spaced) {
    return List.of(spaced.split(" "));
  }

  private String invitation() {
    return admin.post("/admin/invitations", "name", "Bran").sharedPath();
  }

  private Reply signIn(Visitor visitor, String user, String invitation) {
    return visitor.get(provider.visit(visitor, user, invitation));
  }
}
