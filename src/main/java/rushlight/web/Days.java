package rushlight.web;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import rushlight.text.Dates;
import rushlight.text.Message;

/** Real days as messages. The rules use no java.time, so this is apart from {@link Dates}. */
public final class Days {
  private Days() {}

  /** The day in UTC. */
  public static Message of(long millis) {
    return of(LocalDate.ofInstant(Instant.ofEpochMilli(millis), ZoneOffset.UTC));
  }

  public static Message of(LocalDate day) {
    return Dates.of(day.getYear(), day.getMonthValue(), day.getDayOfMonth());
  }
}
