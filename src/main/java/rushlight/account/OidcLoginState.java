package rushlight.account;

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
 * @param notes Pac4j's state, nonce and code verifier
 */
record OidcLoginState(String invitation, String next, Map<String, Object> notes)
    implements SessionStore {
  OidcLoginState(String invitation, String next) {
    this(invitation, next, new ConcurrentHashMap<>());
  }

  @Override
  public Optional<Object> get(WebContext web, String key) {
    return Optional.ofNullable(notes.get(key));
  }

  @Override
  public void set(WebContext web, String key, @Nullable Object value) {
    notes.compute(key, (same, old) -> value);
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
