package rushlight.odds;

import io.javalin.config.RoutesConfig;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import rushlight.web.Routes;

/** Pauses forecasts while any command is being played, so that they do not slow play. */
final class ForecastThrottle implements Routes {
  private static final String COMMANDS = "/c/{campaign}/do/*";
  private static final long NANOS_TO_WAIT = 500_000;

  /** A forecast still gets a little of a server that is never idle. */
  private static final int MOST_WAITS = 10;

  private static final String COUNTED = "countedByThrottle";

  private final AtomicInteger underWay = new AtomicInteger();

  @Override
  public void addTo(RoutesConfig routes) {
    // Counted only once past the guards, since one that turns a request away may skip what follows.
    routes.beforeMatched(COMMANDS, ctx -> ctx.attribute(COUNTED, underWay.incrementAndGet()));
    routes.after(
        COMMANDS,
        ctx -> {
          if (ctx.attribute(COUNTED) != null) {
            underWay.decrementAndGet();
          }
        });
  }

  @SuppressWarnings("ThreadPriorityCheck") // Only speed hangs on it.
  void yieldToCommands() {
    Thread.yield();
    for (int waits = 0; waits < MOST_WAITS && underWay.get() > 0; waits++) {
      LockSupport.parkNanos(NANOS_TO_WAIT);
    }
  }
}
