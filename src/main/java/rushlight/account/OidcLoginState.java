package rushlight.account;

import com.nimbusds.oauth2.sdk.id.State;
import com.nimbusds.oauth2.sdk.pkce.CodeVerifier;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.pac4j.core.context.WebContext;
import org.pac4j.core.context.session.SessionStore;

/**
 * One browser's journey to the provider and back. It is all the session that Pac4j gets.
 *
 * @param invitation the admin's token that the browser set out with, or nothing
 * @param next where it was going
 * @param attributes Pac4j's state, nonce and code verifier
 */
record OidcLoginState(String invitation, String next, Map<String, Note> attributes)
    implements SessionStore {
  /** One of Pac4j's values, in a form that can be stored. */
  record Note(Type type, String text) {
    enum Type {
      STATE,
      CODE_VERIFIER,
      TEXT
    }

    static Note of(Object value) {
      if (value instanceof State state) {
        return new Note(Type.STATE, state.getValue());
      }
      return value instanceof CodeVerifier verifier
          ? new Note(Type.CODE_VERIFIER, verifier.getValue())
          : new Note(Type.TEXT, (String) value);
    }

    Object value() {
      return switch (type) {
        case STATE -> new State(text);
        case CODE_VERIFIER -> new CodeVerifier(text);
        case TEXT -> text;
      };
    }
  }

  OidcLoginState(String invitation, String next) {
    this(invitation, next, new ConcurrentHashMap<>());
  }

  @Override
  public Optional<Object> get(WebContext web, String key) {
    return Optional.ofNullable(attributes.get(key)).map(Note::value);
  }

  @Override
  public void set(WebContext web, String key, @Nullable Object value) {
    attributes.compute(key, (same, old) -> value == null ? null : Note.of(value));
  }

  @Override
  public Optional<String> getSessionId(WebContext web, boolean create) {
    return Optional.empty();
  }

  @Override
  public Optional<Object> getTrackableSession(WebContext web) {
    return Optional.empty();
  }

  @Override
  public Optional<SessionStore> buildFromTrackableSession(WebContext web, Object session) {
    return Optional.empty();
  }

  @Override
  public boolean destroySession(WebContext web) {
    return false;
  }

  @Override
  public boolean renewSession(WebContext web) {
    return false;
  }
}
