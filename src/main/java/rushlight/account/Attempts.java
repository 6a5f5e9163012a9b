package rushlight.account;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import rushlight.web.Problem;

/** Slows the guessing of passwords, without letting a stranger elsewhere lock anyone out. */
final class Attempts {
  private static final int MOST = 10;
  private static final Duration WINDOW = Duration.ofMinutes(5);

  private final Cache<Guesser, AtomicInteger> counts;

  private record Guesser(String address, String accountKey) {}

  Attempts(InstantSource clock) {
    counts =
        Caffeine.newBuilder()
            .ticker(() -> TimeUnit.MILLISECONDS.toNanos(clock.millis()))
            .maximumSize(20_000)
            .expireAfterWrite(WINDOW)
            .build();
  }

  /** Makes an attempt if the limit allows it. One that succeeds clears the count. */
  Optional<Account> limit(String address, String name, Supplier<Optional<Account>> attempt) {
    var guesser = new Guesser(address, Accounts.key(name));
    if (counts.get(guesser, first -> new AtomicInteger()).incrementAndGet() > MOST) {
      throw new Problem(429, "Too many attempts. Try again in " + WINDOW.toMinutes() + " minutes.");
    }
    var account = attempt.get();
    account.ifPresent(known -> counts.invalidate(guesser));
    return account;
  }
}
