package rushlight.limits;

import com.google.errorprone.annotations.CompileTimeConstant;
import java.time.Duration;
import java.time.InstantSource;

/**
 * The host's multiple of the usual limits on rates and on concurrent requests.
 *
 * @param factor 1 unless RATE_FACTOR says otherwise
 */
public record RateFactor(long factor) {
  public static RateFactor parse(String value) {
    if (!value.matches("[1-9]\\d{0,5}")) {
      throw new IllegalArgumentException(
          "RATE_FACTOR must be a number from 1 to 999999, not \"" + value + "\".");
    }
    return new RateFactor(Long.parseLong(value));
  }

  public RateLimit rate(
      int usual, Duration period, @CompileTimeConstant String refusal, InstantSource clock) {
    return new RateLimit(usual * factor, period, refusal, clock);
  }

  public ConcurrencyLimit concurrency(int usual, @CompileTimeConstant String refusal) {
    return new ConcurrencyLimit(usual * factor, refusal);
  }
}
