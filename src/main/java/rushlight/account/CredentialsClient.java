package rushlight.account;

import io.javalin.http.Context;
import java.util.Optional;
import java.util.function.Function;
import org.pac4j.core.client.DirectClient;
import org.pac4j.core.context.CallContext;
import org.pac4j.core.credentials.Credentials;
import org.pac4j.core.credentials.extractor.CredentialsExtractor;
import org.pac4j.core.profile.BasicUserProfile;

/** A Pac4j client that finds credentials in a request, and says who they belong to. */
final class CredentialsClient<T> extends DirectClient {
  private static final String SUBJECT = "holder";

  private final Class<T> type;

  CredentialsClient(
      Class<T> type, CredentialsExtractor extractor, Function<Credentials, Optional<T>> lookUp) {
    this.type = type;
    setCredentialsExtractor(extractor);
    setAuthenticator(
        (call, credentials) ->
            lookUp.apply(credentials).map(subject -> withProfile(credentials, subject)));
    init();
  }

  Optional<T> identify(Context ctx) {
    var call = new CallContext(new JavalinWebContext(ctx), null);
    return getCredentials(call)
        .flatMap(credentials -> validateCredentials(call, credentials))
        .flatMap(credentials -> getUserProfile(call, credentials))
        .map(profile -> type.cast(profile.getAttribute(SUBJECT)));
  }

  private static Credentials withProfile(Credentials credentials, Object subject) {
    var profile = new BasicUserProfile();
    profile.addAttribute(SUBJECT, subject);
    credentials.setUserProfile(profile);
    return credentials;
  }

  @Override
  protected void internalInit(boolean again) {}

  /** Pac4j would add an empty HTTP authentication header to every reply. */
  @Override
  protected void checkCredentials(CallContext call, Credentials credentials) {}
}
