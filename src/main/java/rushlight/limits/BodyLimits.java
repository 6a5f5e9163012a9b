package rushlight.limits;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.stream.IntStream;
import rushlight.web.Problem;
import rushlight.web.Routes;

/** Keeps request bodies, each within the size limit, from filling the heap between them. */
public final class BodyLimits implements Routes {
  private static final int LARGE_BYTES = 64 * 1024;
  private static final int HUGE_BYTES = 1024 * 1024;
  private static final int MOST_FIELDS = 1000;

  private final ConcurrencyLimit fromOneNetwork =
      new ConcurrencyLimit(2, "Your network is already sending large uploads.");
  private final ConcurrencyLimit fromAll =
      new ConcurrencyLimit(6, "The server is busy with other uploads.");
  private final ConcurrencyLimit hugeForms =
      new ConcurrencyLimit(2, "The server is reading other long texts.");

  @Override
  public void addTo(RoutesConfig routes) {
    routes.beforeMatched(this::check);
  }

  private void check(Context ctx) {
    long size =
        ctx.header("Transfer-Encoding") == null ? ctx.req().getContentLengthLong() : Long.MAX_VALUE;
    if (size > LARGE_BYTES) {
      fromOneNetwork.admit(ctx, Networks.of(ctx.ip()));
      fromAll.admit(ctx, "");
    }
    // A form is held in memory, whereas a file goes to the disk.
    if (size > HUGE_BYTES && (ctx.isFormUrlencoded() || ctx.isMultipartFormData())) {
      hugeForms.admit(ctx, "");
    }
    // Parsed, a body of tiny fields takes fifty times its size.
    if (ctx.isFormUrlencoded() && fields(ctx.bodyAsBytes()) > MOST_FIELDS) {
      throw new Problem(413, "A form can have {} fields at most.", MOST_FIELDS);
    }
  }

  private static long fields(byte[] body) {
    return 1 + IntStream.range(0, body.length).filter(i -> body[i] == '&').count();
  }
}
