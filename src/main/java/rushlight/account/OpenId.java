package rushlight.account;

import com.nimbusds.oauth2.sdk.auth.ClientAuthenticationMethod;
import com.nimbusds.oauth2.sdk.pkce.CodeChallengeMethod;
import io.javalin.http.Context;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.pac4j.core.context.CallContext;
import org.pac4j.core.context.session.SessionStore;
import org.pac4j.core.exception.TechnicalException;
import org.pac4j.core.exception.http.WithLocationAction;
import org.pac4j.core.http.callback.NoParameterCallbackUrlResolver;
import org.pac4j.core.util.InitializableObject;
import org.pac4j.oidc.client.OidcClient;
import org.pac4j.oidc.profile.OidcProfile;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rushlight.web.Address;
import rushlight.web.Problem;
import rushlight.web.Tokens;

/** The code flow, with state, nonce and PKCE. Pac4j's OpenID classes load only from here. */
final class OpenId {
  static final String CALLBACK = "/provider/callback";
  private static final Logger LOG = LoggerFactory.getLogger(OpenId.class);
  private static final int TIMEOUT_MILLIS = 5_000;

  private final Provider provider;
  private final OidcClient client;

  /**
   * Someone whom the provider vouches for.
   *
   * @param hash of the issuer and the subject, which alone are sure never to change hands
   * @param name only a suggestion
   */
  record Identity(String hash, String name) {}

  OpenId(Provider provider, Address address) {
    this.provider = provider;
    var settings = new SignedTokensOnly();
    settings.setDiscoveryURI(provider.issuer() + "/.well-known/openid-configuration");
    settings.setClientId(provider.clientId());
    settings.setSecret(provider.secret());
    // Otherwise Pac4j takes the first that the provider lists, which for Keycloak needs a key pair.
    settings.setSupportedClientAuthenticationMethods(
        Set.of(
            ClientAuthenticationMethod.CLIENT_SECRET_BASIC,
            ClientAuthenticationMethod.CLIENT_SECRET_POST));
    settings.setScope("openid profile");
    settings.setUseNonce(true);
    // Left to itself, Pac4j uses PKCE only with a provider that advertises it.
    settings.setPkceMethod(CodeChallengeMethod.S256);
    settings.setConnectTimeout(TIMEOUT_MILLIS);
    settings.setReadTimeout(TIMEOUT_MILLIS);
    client = new OidcClient(settings);
    client.setCallbackUrl(CALLBACK);
    client.setCallbackUrlResolver(new NoParameterCallbackUrlResolver());
    client.setUrlResolver((path, web) -> address.link(((JavalinWebContext) web).ctx(), path));
    client.setCheckAuthenticationAttempt(false);
    // A provider that was down at first may be up at the next try.
    for (InitializableObject part : List.of(settings, client)) {
      part.setMaxAttempts(-1);
      part.setMinTimeIntervalBetweenAttemptsInMilliseconds(0);
    }
  }

  /** The address at the provider to send the browser to. */
  String start(Context ctx, SessionStore session) {
    return ask(
        new Problem(
            502,
            "{} could not be reached. Try again, or tell this server's admin.",
            provider.name()),
        () ->
            client
                .getRedirectionAction(call(ctx, session))
                .map(it -> ((WithLocationAction) it).getLocation()));
  }

  /** Whom the browser has come back as. */
  Identity finish(Context ctx, SessionStore session) {
    var call = call(ctx, session);
    return ask(
        new Problem(
            401,
            "{} did not sign you in. Try again, or tell this server's admin.",
            provider.name()),
        () ->
            client
                .getCredentials(call)
                .flatMap(credentials -> client.validateCredentials(call, credentials))
                .flatMap(credentials -> client.getUserProfile(call, credentials))
                .map(profile -> identity((OidcProfile) profile)));
  }

  private Identity identity(OidcProfile profile) {
    String name =
        Stream.of(profile.getUsername(), profile.getDisplayName())
            .filter(Objects::nonNull)
            .findFirst()
            .orElse("");
    return new Identity(Tokens.hash(provider.issuer() + " " + profile.getId()), name);
  }

  private <T> T ask(Problem problem, Supplier<Optional<T>> question) {
    try {
      return question.get().orElseThrow(() -> problem);
    } catch (TechnicalException e) {
      // The message may quote the request, so it is kept to one line.
      LOG.warn(
          "{} ({})",
          problem.getMessage(),
          String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
      throw problem;
    }
  }

  private static CallContext call(Context ctx, SessionStore session) {
    return new CallContext(new JavalinWebContext(ctx), session);
  }
}
