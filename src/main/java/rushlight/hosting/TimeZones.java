package rushlight.hosting;

import java.util.Comparator;
import java.util.List;
import java.util.TimeZone;
import java.util.regex.Pattern;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Checks the TZ variable. The JVM reads it unaided, and takes a zone that it lacks for GMT. */
public final class TimeZones {
  /** A path such as /etc/localtime, or a POSIX rule such as UTC0. */
  private static final Pattern NOT_A_NAME = Pattern.compile("/.*|([A-Za-z]{3,}|<.+>)[+-]?\\d.*");

  private TimeZones() {}

  public static void check(String value) {
    String zone = value.replaceFirst("^:?(posix/)?", "");
    List<String> known = List.of(TimeZone.getAvailableIDs());
    if (known.contains(zone) || NOT_A_NAME.matcher(zone).matches()) {
      return;
    }
    var distance = LevenshteinDistance.getDefaultInstance();
    String nearest =
        known.stream().min(Comparator.comparing(id -> distance.apply(id, zone))).orElseThrow();
    throw new IllegalArgumentException(
        "TZ must be a time zone, such as %s, not \"%s\".".formatted(nearest, value));
  }
}
