package rushlight.web;

import io.javalin.config.ContextResolverConfig;
import io.javalin.http.Context;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jetty.util.InetAddressSet;

/** The proxies whose forwarded headers are believed. Anyone else's are ignored. */
public final class Proxies {
  public static final String LOOPBACK = "127.0.0.0/8, ::1";
  public static final String PRIVATE =
      LOOPBACK
          + ", 10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16, fc00::/7";

  /** Only numbers, so that no header can make the server look up a name. */
  private static final String NUMERIC =
      "((25[0-5]|2[0-4]\\d|1?\\d?\\d)\\.){3}(25[0-5]|2[0-4]\\d|1?\\d?\\d)|\\p{XDigit}{0,4}:[\\p{XDigit}:.]{1,44}";

  private static final Pattern ADDRESS = Pattern.compile(NUMERIC);
  private static final Pattern RANGE = Pattern.compile("(" + NUMERIC + ")(/\\d{1,3})?");

  private final InetAddressSet trusted = new InetAddressSet();

  private final int publicHops;

  /**
   * Takes addresses and ranges with commas between them, and refuses anything else.
   *
   * @param publicHops how many proxies with public addresses stand in front of those
   */
  public Proxies(String ranges, int publicHops) {
    this.publicHops = publicHops;
    for (String range : split(ranges)) {
      if (!RANGE.matcher(range).matches()) {
        throw new IllegalArgumentException(range);
      }
      trusted.add(range);
    }
  }

  /** Makes {@code ctx.ip()} and {@code ctx.scheme()} the browser's, on every route. */
  void addTo(ContextResolverConfig resolver) {
    resolver.ip = this::client;
    resolver.scheme =
        ctx ->
            isTrustedPeer(ctx) && "https".equals(ctx.header("X-Forwarded-Proto"))
                ? "https"
                : "http";
  }

  boolean isTrustedPeer(Context ctx) {
    return trusts(peer(ctx));
  }

  /** Each proxy appends its caller, so whatever precedes the last untrusted one may be forged. */
  private String client(Context ctx) {
    String client = peer(ctx);
    List<String> hops =
        split(String.join(",", Collections.list(ctx.req().getHeaders("X-Forwarded-For"))));
    int publicLeft = isTrustedPeer(ctx) ? publicHops : 0;
    for (int i = hops.size() - 1; i >= 0 && ADDRESS.matcher(hops.get(i)).matches(); i--) {
      if (!trusts(client)) {
        if (publicLeft == 0) {
          break;
        }
        publicLeft--;
      }
      client = hops.get(i);
    }
    return client;
  }

  private static String peer(Context ctx) {
    return ctx.req().getRemoteAddr().replace("[", "").replace("]", "");
  }

  private boolean trusts(String address) {
    try {
      return !trusted.isEmpty() && trusted.test(InetAddress.getAllByName(address)[0]);
    } catch (UnknownHostException malformed) {
      return false;
    }
  }

  private static List<String> split(String list) {
    return Stream.of(list.split(",")).map(String::strip).filter(it -> !it.isEmpty()).toList();
  }
}
