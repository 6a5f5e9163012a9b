package rushlight.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.PlainJWT;
import com.nimbusds.jwt.SignedJWT;
import com.nimbusds.oauth2.sdk.pkce.CodeChallenge;
import com.nimbusds.oauth2.sdk.pkce.CodeChallengeMethod;
import com.nimbusds.oauth2.sdk.pkce.CodeVerifier;
import io.javalin.Javalin;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.net.URI;
import java.net.URLEncoder;
import java.time.Instant;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import rushlight.web.Tokens;

/** An OpenID Connect provider on loopback, which checks the client's secret and its PKCE. */
public final class OpenIdProvider implements AutoCloseable {
  private static final String CLIENT = "rushlight";
  private static final String SECRET = "beeswax";
  private static final String AUTH_METHODS = "token_endpoint_auth_methods_supported";
  private static final RSAKey KEY = newKey();

  private final Map<String, Grant> codes = new ConcurrentHashMap<>();
  private final Javalin server;
  private volatile String user = "";
  private volatile RSAKey signer = KEY;
  private volatile Consumer<JWTClaimsSet.Builder> tampering = claims -> {};
  private volatile boolean down;
  private volatile Map<String, Object> advertised = Map.of();
  private volatile boolean unsigned;

  private record Grant(String user, String nonce, String challenge, String redirect) {}

  public OpenIdProvider() {
    server =
        Javalin.create(
                config -> {
                  config.routes.get("/.well-known/openid-configuration", this::describe);
                  config.routes.get("/keys", ctx -> ctx.json(new JWKSet(KEY).toJSONObject()));
                  config.routes.get("/authorise", this::authorise);
                  config.routes.post("/token", this::token);
                  config.routes.get("/user", this::user);
                })
            .start("127.0.0.1", 0);
  }

  /** By another name than the server's, so that browsers take it for another site. */
  public String url() {
    return "http://localhost:" + server.port();
  }

  public Map<String, String> settings() {
    return Map.of(
        "OIDC_ISSUER",
        url(),
        "OIDC_CLIENT_ID",
        CLIENT,
        "OIDC_CLIENT_SECRET",
        SECRET,
        "OIDC_NAME",
        "Guildhall");
  }

  /** Whom the next browser turns out to be. Nobody means that they decline. */
  public void knows(String name) {
    user = name;
  }

  /** Sends a visitor here as this user, and returns the path that they are sent back to. */
  public String visit(Visitor visitor, String name, String invitation) {
    knows(name);
    visitor.get("/sign-in");
    String here =
        visitor
            .post("/provider", "invitation", invitation, "current", Server.PASSWORD)
            .html()
            .expectFirst("main a")
            .attr("href");
    assertThat(here).startsWith(url());
    URI back = URI.create(new Visitor("").get(here).location());
    return back.getRawPath() + "?" + back.getRawQuery();
  }

  /** Adds to its discovery document, or replaces parts of it. */
  public void advertises(Map<String, Object> entries) {
    advertised = entries;
  }

  public void leavesTokensUnsigned() {
    unsigned = true;
  }

  public void tampers(Consumer<JWTClaimsSet.Builder> with) {
    tampering = with;
  }

  public void signsWithAnotherKey() {
    signer = newKey();
  }

  public void isDown(boolean isDown) {
    down = isDown;
  }

  private void describe(Context ctx) {
    ctx.status(down ? 503 : 200).json(discovery());
  }

  private Map<String, Object> discovery() {
    var entries =
        new HashMap<String, Object>(
            Map.of(
                "issuer",
                url(),
                "authorization_endpoint",
                url() + "/authorise",
                "token_endpoint",
                url() + "/token",
                "userinfo_endpoint",
                url() + "/user",
                "jwks_uri",
                url() + "/keys",
                "response_types_supported",
                List.of("code"),
                "subject_types_supported",
                List.of("public"),
                "id_token_signing_alg_values_supported",
                List.of("RS256")));
    entries.putAll(advertised);
    return entries;
  }

  private String issuer() {
    return (String) discovery().get("issuer");
  }

  private void authorise(Context ctx) {
    String code = Tokens.id();
    String back = ctx.queryParam("redirect_uri");
    codes.put(
        code, new Grant(user, ctx.queryParam("nonce"), ctx.queryParam("code_challenge"), back));
    ctx.redirect(
        back
            + (user.isEmpty() ? "?error=access_denied" : "?code=" + code)
            + "&iss="
            + URLEncoder.encode(issuer(), UTF_8)
            + "&state="
            + URLEncoder.encode(ctx.queryParam("state"), UTF_8),
        HttpStatus.SEE_OTHER);
  }

  private void token(Context ctx) throws JOSEException {
    Grant grant = codes.remove(ctx.formParam("code"));
    var proof =
        CodeChallenge.compute(
            CodeChallengeMethod.S256, new CodeVerifier(ctx.formParam("code_verifier")));
    if (grant == null
        || !sentSecret(ctx)
        || !proof.getValue().equals(grant.challenge)
        || !grant.redirect.equals(ctx.formParam("redirect_uri"))) {
      ctx.status(400).json(Map.of("error", "invalid_grant"));
    } else {
      ctx.json(
          Map.of("access_token", grant.user, "token_type", "Bearer", "id_token", idToken(grant)));
    }
  }

  private boolean sentSecret(Context ctx) {
    var basic = ctx.basicAuthCredentials();
    var authMethods =
        (List<?>) advertised.getOrDefault(AUTH_METHODS, List.of("client_secret_basic"));
    return basic == null
        ? authMethods.contains("client_secret_post")
            && SECRET.equals(ctx.formParam("client_secret"))
        : authMethods.contains("client_secret_basic") && SECRET.equals(basic.getPassword());
  }

  private String idToken(Grant grant) throws JOSEException {
    var claims =
        new JWTClaimsSet.Builder()
            .issuer(issuer())
            .audience(CLIENT)
            .subject("id-" + grant.user)
            .claim("nonce", grant.nonce)
            .issueTime(new Date())
            .expirationTime(Date.from(Instant.now().plusSeconds(300)));
    tampering.accept(claims);
    if (unsigned) {
      return new PlainJWT(claims.build()).serialize();
    }
    var token =
        new SignedJWT(
            new JWSHeader.Builder(JWSAlgorithm.RS256).keyID("one").build(), claims.build());
    token.sign(new RSASSASigner(signer));
    return token.serialize();
  }

  private void user(Context ctx) {
    String name = ctx.header("Authorization").substring("Bearer ".length());
    ctx.json(Map.of("sub", "id-" + name, "preferred_username", name));
  }

  private static RSAKey newKey() {
    try {
      return new RSAKeyGenerator(2048).keyID("one").generate();
    } catch (JOSEException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public void close() {
    server.stop();
  }
}
