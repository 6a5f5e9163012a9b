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

  /** The prefix stops a neighbouring subdomain from planting a token. It needs HTTPS. */
  private String name() {
    return secure ? "__Host-rushlight" : "rushlight";
  }
}
