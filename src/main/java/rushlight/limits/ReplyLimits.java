package rushlight.limits;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Header;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import rushlight.web.Completion;
import rushlight.web.Problem;
import rushlight.web.Routes;

/** Keeps large pages from filling the heap between them, while they are built or slowly read. */
public final class ReplyLimits implements Routes {
  /** The pages that hold a long stretch of a log, or every sheet. */
  private static final List<String> LARGE_PAGES =
      List.of(
          "log",
          "journal/search",
          "journal/nights/{night}",
          "files",
          "print",
          "sheets",
          "roster.csv");

  private static final String BUILDING = "building";
  private static final int BUILT_AT_ONCE = 2;
  private static final int SECONDS_TO_WAIT = 10;
  private static final int LARGE_BYTES = 128 * 1024;

  private final Semaphore builders = new Semaphore(BUILT_AT_ONCE, true);
  private final UnsentBytes unsent = new UnsentBytes(24_000_000);

  @Override
  public void addTo(RoutesConfig routes) {
    LARGE_PAGES.forEach(page -> routes.beforeMatched("/c/{campaign}/" + page, this::awaitTurn));
    routes.after("/c/*", this::built);
  }

  private void awaitTurn(Context ctx) throws InterruptedException {
    if (!builders.tryAcquire(SECONDS_TO_WAIT, TimeUnit.SECONDS)) {
      throw busy();
    }
    var held = new Semaphore(1);
    Runnable release = () -> builders.release(held.drainPermits());
    ctx.attribute(BUILDING, release);
    // An Error skips the after-handlers.
    Completion.after(ctx, release);
  }

  private void built(Context ctx) {
    if (ctx.attribute(BUILDING) instanceof Runnable release) {
      release.run();
    }
    if (ctx.resultInputStream() instanceof ByteArrayInputStream body
        && body.available() > LARGE_BYTES) {
      countUntilSent(ctx, body.available());
    }
  }

  private void countUntilSent(Context ctx, long bytes) {
    Completion.after(ctx, () -> unsent.remove(bytes));
    if (!unsent.add(bytes)) {
      ctx.removeHeader(Header.CONTENT_ENCODING)
          .removeHeader(Header.CONTENT_DISPOSITION)
          .header(Header.CACHE_CONTROL, "no-store");
      throw busy();
    }
  }

  private static Problem busy() {
    return new Problem(503, "The server is busy sending other large pages. Try again in a moment.");
  }
}
