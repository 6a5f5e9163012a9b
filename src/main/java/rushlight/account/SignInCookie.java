package rushlight.account;

import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.SameSite;
import java.util.Optional;
import java.util.regex.Pattern;
import org.pac4j.core.context.CallContext;
import org.pac4j.core.context.WebContextHelper;
import org.pac4j.core.credentials.Credentials;
import org.pac4j.core.credentials.TokenCredentials;

/** The one cookie: a random token, which means nothing until a sign-in is stored for it. */
record SignInCookie(boolean secure) {
  private static final Pattern TOKEN = Pattern.compile("[\\w-]{32}");

  Optional<String> read(Context ctx) {
    return Optional.ofNullable(ctx.cookie(name())).filter(TOKEN.asMatchPredicate());
  }

  /** The cookie as it was named before an https address was set, or unset. */
  SignInCookie former() {
    return new SignInCookie(!secure);
  }

  Optional<Credentials> extract(CallContext call) {
    return Optional.ofNullable(WebContextHelper.getCookie(call.webContext(), name()))
        .map(cookie -> new TokenCredentials(cookie.getValue()));
  }

  String write(Context ctx, String token) {
    int seconds = (int) SignIns.LIFETIME.toSeconds();
    boolean overTls = secure || ctx.scheme().equals("https");
    ctx.cookie(new Cookie(name(), token, "/", seconds, overTls, true, null, SameSite.LAX));
    return token;
  }

  /**
   * Marked Secure so that a browser which refused the new cookie, on plain HTTP, keeps this one.
   */
  void remove(Context ctx) {
    ctx.cookie(new Cookie(name(), "", "/", 0, true, true, null, SameSite.LAX));
  }

  /** The prefix stops a neighbouring subdomain from planting a token. It needs HTTPS. */
  private String name() {
    return secure ? "__Host-rushlight" : "rushlight";
  }
}
