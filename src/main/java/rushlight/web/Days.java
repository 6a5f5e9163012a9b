package rushlight.web;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Dates as the pages around the game show them. */
public final class Days {
  private static final DateTimeFormatter FORMAT =
      DateTimeFormatter.ofPattern("d MMMM yyyy", Locale.UK).withZone(ZoneOffset.UTC);

  private Days() {}

  public static String of(long millis) {
    return FORMAT.format(Instant.ofEpochMilli(millis));
  }

  public static String of(LocalDate day) {
    return FORMAT.format(day);
  }
}
