package rushlight.hosting;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import rushlight.storage.Database;
import rushlight.web.Access;
import rushlight.web.Routes;

/** Tells a host whether the server can save. However many ask, it writes once a second at most. */
public final class HealthCheck implements Routes {
  private static final Duration REUSED = Duration.ofSeconds(1);
  private static final Duration TIMEOUT = Duration.ofSeconds(4);

  private final Database database;
  private final InstantSource clock;
  private CompletableFuture<?> write = CompletableFuture.completedFuture(null);
  private CompletableFuture<Boolean> healthy = CompletableFuture.completedFuture(false);
  private Instant checkedAt = Instant.EPOCH;

  public HealthCheck(Database database, InstantSource clock) {
    this.database = database;
    this.clock = clock;
  }

  @Override
  public void addTo(RoutesConfig routes) {
    routes.get("/healthz", this::answer, Access.PUBLIC);
  }

  private void answer(Context ctx) {
    if (check().join()) {
      ctx.result("ok");
    } else {
      ctx.status(HttpStatus.SERVICE_UNAVAILABLE).result("The server cannot save anything.");
    }
  }

  private synchronized CompletableFuture<Boolean> check() {
    Instant now = clock.instant();
    if (write.isDone() && Duration.between(checkedAt, now).abs().compareTo(REUSED) >= 0) {
      checkedAt = now;
      write = database.testWrite();
      healthy =
          write
              .handle((done, failure) -> failure == null)
              .completeOnTimeout(false, TIMEOUT.toMillis(), TimeUnit.MILLISECONDS);
    }
    return healthy;
  }
}
