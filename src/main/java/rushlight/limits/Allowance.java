package rushlight.limits;

import java.time.Duration;
import java.time.InstantSource;

/**
 * The host's multiple of the usual limits on rates and crowds.
 *
 * @param factor 1 unless RATE_FACTOR says otherwise
 */
public record Allowance(long factor) {
  public static Allowance parse(String value) {
    if (!value.matches("[1-9]\\d{0,5}")) {
      throw new IllegalArgumentException(
          "RATE_FACTOR must be a number from 1 to 999999, not \"" + value + "\".");
    }
    return new Allowance(Long.parseLong(value));
  }

  public Rate rate(int usual, Duration period, String refusal, InstantSource clock) {
    return new Rate(usual * factor, period, refusal, clock);
  }

  public Crowd crowd(int usual, String refusal) {
    return new Crowd(usual * factor, refusal);
  }
}
