package rushlight.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A PostgreSQL database, named as Procfile hosts name it.
 *
 * @param place host, port and database: all that may be shown in a message
 * @param options the query, such as "?sslmode=require", which goes to the driver
 */
public record DatabaseUrl(String place, String options, String user, String password) {
  private static final String TEXT = "(?:[^%s%%]|%%\\p{XDigit}{2})*+";
  private static final Pattern FORM =
      Pattern.compile(
          "postgres(?:ql)?://(?:("
              + TEXT.formatted(":@/")
              + ")(?::("
              + TEXT.formatted("@")
              + "))?@)?"
              + "((?:[\\w.-]+|\\[[\\p{XDigit}:]+])(?::\\d{1,5})?/[\\w.-]+)(\\?\\S*)?");

  public static Optional<DatabaseUrl> parse(String url) {
    var parts = FORM.matcher(url);
    return parts.matches()
        ? Optional.of(
            new DatabaseUrl(
                parts.group(3),
                Objects.requireNonNullElse(parts.group(4), ""),
                decode(parts.group(1)),
                decode(parts.group(2))))
        : Optional.empty();
  }

  private static String decode(@Nullable String part) {
    return part == null ? "" : URLDecoder.decode(part.replace("+", "%2B"), UTF_8);
  }

  @Override
  public String toString() {
    return "PostgreSQL at " + place;
  }
}
