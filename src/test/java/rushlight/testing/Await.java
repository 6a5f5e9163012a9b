package rushlight.testing;

import java.time.Duration;
import java.util.function.Supplier;
import org.openqa.selenium.support.ui.FluentWait;

/** Waits for what another thread or process does. Only a test that is failing waits for long. */
public final class Await {
  public static final Duration LONGEST = Duration.ofSeconds(Long.getLong("patience", 60));

  private Await() {}

  /** Looks until the answer is neither null nor false, and returns it. */
  public static <T> T until(String what, Supplier<T> look) {
    return waiting(look).withMessage(what).until(Supplier::get);
  }

  static <T> FluentWait<Supplier<T>> waiting(Supplier<T> look) {
    return new FluentWait<>(look).withTimeout(LONGEST).pollingEvery(Duration.ofMillis(40));
  }
}
