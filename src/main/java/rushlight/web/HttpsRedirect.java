package rushlight.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.HttpStatus;
import io.javalin.http.SameSite;

/** Under an https address, sends a browser that came over plain HTTP to that address. */
public record HttpsRedirect(Address address, Proxies proxies) implements Routes {
  /** Browsers keep and send a cookie with this prefix only over HTTPS. */
  private static final String HTTPS_ONLY = "__Host-";

  @Override
  public void addTo(RoutesConfig routes) {
    if (address.isSecure()) {
      routes.beforeMatched(this::check);
    }
  }

  private void check(Context ctx) {
    if (ctx.routeRoles().contains(Access.PUBLIC) || !seemsPlain(ctx) || hasHttpsCookie(ctx)) {
      return;
    }
    // If a proxy misreports the scheme, this cookie comes back and ends what would be a loop.
    ctx.cookie(new Cookie(HTTPS_ONLY + "https", "1", "/", -1, true, true, null, SameSite.LAX));
    String query = ctx.queryString() == null ? "" : "?" + ctx.queryString();
    ctx.skipRemainingHandlers()
        .redirect(address.link(ctx, ctx.path() + query), HttpStatus.TEMPORARY_REDIRECT);
  }

  /**
   * A proxy that names no scheme is taken to serve HTTPS. Anyone's headers are believed here,
   * because a false one only spares its sender a redirect.
   */
  private boolean seemsPlain(Context ctx) {
    String schemes = ctx.header("X-Forwarded-Proto");
    return schemes == null
        ? ctx.header("X-Forwarded-For") == null && !proxies.isTrustedPeer(ctx)
        : !schemes.startsWith("https");
  }

  private static boolean hasHttpsCookie(Context ctx) {
    return ctx.cookieMap().keySet().stream().anyMatch(name -> name.startsWith(HTTPS_ONLY));
  }
}
