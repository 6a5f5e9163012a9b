package rushlight.web;

import java.time.Instant;
import java.time.LocalDate;
import java.time.Month;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import rushlight.text.Message;

/** Dates as the pages around the game show them. */
public final class Days {
  private static final DateTimeFormatter FORMAT =
      DateTimeFormatter.ofPattern("d MMMM yyyy", Locale.UK).withZone(ZoneOffset.UTC);

  private Days() {}

  /** The day in UTC. */
  public static Message of(long millis) {
    LocalDate day = LocalDate.ofInstant(Instant.ofEpochMilli(millis), ZoneOffset.UTC);
    return pattern(day.getMonth()).with(List.of(day.getDayOfMonth(), day.getYear()));
  }

  private static Message pattern(Month month) {
    return switch (month) {
      case JANUARY -> Message.of("{} January {}");
      case FEBRUARY -> Message.of("{} February {}");
      case MARCH -> Message.of("{} March {}");
      case APRIL -> Message.of("{} April {}");
      case MAY -> Message.of("{} May {}");
      case JUNE -> Message.of("{} June {}");
      case JULY -> Message.of("{} July {}");
      case AUGUST -> Message.of("{} August {}");
      case SEPTEMBER -> Message.of("{} September {}");
      case OCTOBER -> Message.of("{} October {}");
      case NOVEMBER -> Message.of("{} November {}");
      case DECEMBER -> Message.of("{} December {}");
    };
  }

  public static String of(LocalDate day) {
    return FORMAT.format(day);
  }
}
