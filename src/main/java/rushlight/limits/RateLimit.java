package rushlight.limits;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.google.errorprone.annotations.CompileTimeConstant;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.TimeMeter;
import java.time.Duration;
import java.time.InstantSource;
import java.util.concurrent.TimeUnit;
import rushlight.text.Message;
import rushlight.web.Problem;

/** A token bucket for each key. Safe for any number of threads. */
public final class RateLimit {
  private static final int MOST_KEYS = 20_000;

  private final LoadingCache<Object, Bucket> buckets;
  private final Message refusal;

  private record Meter(InstantSource clock) implements TimeMeter {
    @Override
    public long currentTimeNanos() {
      return TimeUnit.MILLISECONDS.toNanos(clock.millis());
    }

    @Override
    public boolean isWallClockBased() {
      return true;
    }
  }

  public RateLimit(
      long most, Duration period, @CompileTimeConstant String refusal, InstantSource clock) {
    this.refusal = Message.of(refusal);
    // Bucket4j refills at most one a nanosecond.
    long refill = Math.min(most, period.toNanos());
    var bucket =
        Bucket.builder()
            .addLimit(limit -> limit.capacity(most).refillGreedy(refill, period))
            .withCustomTimePrecision(new Meter(clock));
    buckets =
        Caffeine.newBuilder()
            .maximumSize(MOST_KEYS)
            .expireAfterAccess(period)
            .build(key -> bucket.build());
  }

  /** Counts one, or refuses it and says how long to wait. */
  public void take(Object key) {
    take(key, 1);
  }

  public void take(Object key, long count) {
    var probe = buckets.get(key).tryConsumeAndReturnRemaining(count);
    if (!probe.isConsumed()) {
      long seconds = Duration.ofNanos(probe.getNanosToWaitForRefill()).toSeconds() + 1;
      throw new Problem(
          429,
          "{} {, plural, =1 {Try again in a moment.} other {Try again in # seconds.}}",
          refusal,
          seconds);
    }
  }

  public void forget(Object key) {
    buckets.invalidate(key);
  }
}
