package rushlight.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.InetAddress;
import java.net.URLDecoder;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jetty.util.InetAddressSet;
import org.jspecify.annotations.Nullable;
import rushlight.web.Proxies;

/**
 * A PostgreSQL database, named as Procfile hosts name it.
 *
 * @param place host, port and database: all that may be shown in a message
 * @param options the query, such as "?sslmode=require", which goes to the driver
 */
public record DatabaseUrl(String place, String options, String user, String password) {
  private static final Duration TIMEOUT = Duration.ofSeconds(15);
  private static final String TEXT = "(?:[^%s%%]|%%\\p{XDigit}{2})*+";
  private static final Pattern FORM =
      Pattern.compile(
          "postgres(?:ql)?://(?:("
              + TEXT.formatted(":@/")
              + ")(?::("
              + TEXT.formatted("@")
              + "))?@)?"
              + "((?:[\\w.-]+|\\[[\\p{XDigit}:]+])(?::\\d{1,5})?/[\\w.-]+)(\\?\\S*)?");

  private static final Pattern BAD_TIMEOUT = Pattern.compile("[?&]socketTimeout(?!=\\d{1,6}(&|$))");

  public static Optional<DatabaseUrl> parse(String url) {
    var parts = FORM.matcher(url);
    return parts.matches() && !BAD_TIMEOUT.matcher(url).find()
        ? Optional.of(
            new DatabaseUrl(
                parts.group(3),
                Objects.requireNonNullElse(parts.group(4), ""),
                decode(parts.group(1)),
                decode(parts.group(2))))
        : Optional.empty();
  }

  /** How long the database may be silent. The driver's own option sets it, and 0 is for ever. */
  Duration timeout() {
    return option("socketTimeout")
        .map(seconds -> Duration.ofSeconds(Long.parseLong(seconds)))
        .orElse(TIMEOUT);
  }

  /**
   * Whether to insist on TLS, as for any database that is reached over the internet. Those on a
   * host's private network seldom offer it. A URL that makes its own choice is left to that.
   */
  boolean needsTls() {
    String host = place.replaceFirst("(:\\d+)?/.*", "");
    return option("sslmode").isEmpty() && option("ssl").isEmpty() && !isPrivate(host);
  }

  private static boolean isPrivate(String host) {
    var networks = new InetAddressSet();
    networks.addAll(List.of(Proxies.PRIVATE.split(", ")));
    try {
      return Stream.of(InetAddress.getAllByName(host)).allMatch(networks);
    } catch (UnknownHostException e) {
      return false;
    }
  }

  private Optional<String> option(String name) {
    return Pattern.compile("[?&]" + name + "\\b=?([^&]*)")
        .matcher(options)
        .results()
        .map(found -> found.group(1))
        .findFirst();
  }

  private static String decode(@Nullable String part) {
    return part == null ? "" : URLDecoder.decode(part.replace("+", "%2B"), UTF_8);
  }

  @Override
  public String toString() {
    return "PostgreSQL at " + place;
  }
}
