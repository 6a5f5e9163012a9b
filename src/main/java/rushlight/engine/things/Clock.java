package rushlight.engine.things;

import rushlight.engine.api.Happening;
import rushlight.engine.api.Question;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Field;
import rushlight.engine.state.Kind;
import rushlight.engine.state.Scene;
import rushlight.text.Message;

/** Game time, in seconds from the midnight before the first day. */
public final class Clock extends Entity {
  public static final Kind<Clock> KIND = new Kind<>("clock", Clock::new);

  public static final int MINUTE = 60;
  public static final int TURN = 10 * MINUTE;
  public static final int HOUR = 60 * MINUTE;
  public static final int DAY = 24 * HOUR;

  private static final String MOMENT = ".time";

  public static final Field<Integer> NOW = moment("now").starting(8 * HOUR);

  public Clock(Scene scene, String id) {
    super(scene, id);
  }

  /** A field that holds a game time. */
  public static Field<Integer> moment(String key) {
    return Field.number(key + MOMENT, "Time", 0, Integer.MAX_VALUE);
  }

  /** Whether a stored key is such a field's. */
  public static boolean isMoment(String key) {
    return key.endsWith(MOMENT);
  }

  public int now() {
    return get(NOW);
  }

  public int round() {
    return scene().ask(new RoundLength()).value();
  }

  @Override
  public Message title() {
    int minutes = now() % HOUR / MINUTE;
    String time = now() % DAY / HOUR + (minutes < 10 ? ":0" : ":") + minutes;
    return Message.of("Day {}, {}", now() / DAY + 1, time);
  }

  /** How long it is until a game time, in the largest unit that fits. */
  public Message until(int then) {
    int left = Math.max(0, then - now());
    if (left > 2 * DAY) {
      return Message.of("{, plural, one {# day} other {# days}}", roundedUp(left, DAY));
    }
    return left > 2 * HOUR
        ? Message.of("{, plural, one {# hour} other {# hours}}", roundedUp(left, HOUR))
        : Message.of("{, plural, one {# minute} other {# minutes}}", roundedUp(left, MINUTE));
  }

  /** So many seconds in turns, rounded up. */
  public static Message turns(int seconds) {
    return Message.of("{, plural, one {# turn} other {# turns}}", roundedUp(seconds, TURN));
  }

  private static int roundedUp(int seconds, int unit) {
    return (seconds + unit - 1) / unit;
  }

  /** What the whole table should have in view beside the time, such as "torch 2 turns left". */
  public Message reminders() {
    return Message.joined(" · ", scene().ask(new Reminders(scene())).value());
  }

  /** What is running out? Each answer is a few words, which every seat sees. */
  public record Reminders(Scene scene) implements Question.Which<Message> {}

  /** How many seconds is a round? */
  public record RoundLength() implements Question<Integer> {
    @Override
    public Integer atFirst() {
      return MINUTE;
    }
  }

  /** The clock has moved: by the referee's command, or else by a round of a fight. */
  public record Passed(int from, int to, boolean byCommand) implements Happening {}
}
