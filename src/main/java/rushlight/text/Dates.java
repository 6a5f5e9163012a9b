package rushlight.text;

import java.util.List;
import java.util.stream.Stream;

/** Dates such as "5 March 2027". */
public final class Dates {
  private static final List<Message> MONTHS =
      List.of(
          Message.of("{} January {}"),
          Message.of("{} February {}"),
          Message.of("{} March {}"),
          Message.of("{} April {}"),
          Message.of("{} May {}"),
          Message.of("{} June {}"),
          Message.of("{} July {}"),
          Message.of("{} August {}"),
          Message.of("{} September {}"),
          Message.of("{} October {}"),
          Message.of("{} November {}"),
          Message.of("{} December {}"));

  private Dates() {}

  /** January is month 1. */
  public static Message of(int year, int month, int day) {
    return MONTHS.get(month - 1).with(List.of(day, year));
  }

  /** A date that is stored as its English text. Any other text is shown as it is. */
  public static Message fromEnglish(String stored) {
    List<String> dayAndYear = List.of(stored.split(" \\w+ ", 2));
    Stream<Message> candidates = dayAndYear.size() == 2 ? MONTHS.stream() : Stream.empty();
    return candidates
        .map(month -> month.with(dayAndYear))
        .filter(date -> date.toString().equals(stored))
        .findFirst()
        .orElse(Message.verbatim(stored));
  }
}
