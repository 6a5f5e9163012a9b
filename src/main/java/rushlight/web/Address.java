package rushlight.web;

import io.javalin.http.Context;
import io.javalin.http.Header;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where browsers find this server.
 *
 * @param baseUrl the public scheme, host and port, if the host has set them
 * @param listensOnLoopback whether only this machine can connect
 */
public record Address(@Nullable String baseUrl, boolean listensOnLoopback) {
  private static final Pattern THIS_MACHINE =
      Pattern.compile("(localhost|127(\\.\\d+){3}|0\\.0\\.0\\.0|\\[::1])(:\\d+)?");

  /** Who can open a link. */
  public enum Reach {
    EVERYONE,
    /** The server takes no connections from other devices. */
    ONLY_THIS_MACHINE,
    /** It does, but the link calls it by a name that means something else to them. */
    MISNAMED
  }

  /** A link to hand to someone else. */
  public String link(Context ctx, String path) {
    return (baseUrl == null ? ctx.scheme() + "://" + ctx.host() : baseUrl) + path;
  }

  public Reach reach(Context ctx) {
    if (baseUrl != null) {
      return Reach.EVERYONE;
    }
    if (listensOnLoopback) {
      return Reach.ONLY_THIS_MACHINE;
    }
    return THIS_MACHINE.matcher(String.valueOf(ctx.host())).matches()
        ? Reach.MISNAMED
        : Reach.EVERYONE;
  }

  public boolean isSecure() {
    return baseUrl != null && baseUrl.startsWith("https:");
  }

  /** Whether another site's page made this request. Browsers always say, when opening a socket. */
  public boolean isForeign(Context ctx) {
    String origin = ctx.header(Header.ORIGIN);
    return origin != null
        && !origin.equalsIgnoreCase(link(ctx, ""))
        && !origin.equalsIgnoreCase("https://" + ctx.host())
        && (isSecure() || !origin.equalsIgnoreCase("http://" + ctx.host()));
  }
}
