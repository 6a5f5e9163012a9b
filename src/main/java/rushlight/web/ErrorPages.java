package rushlight.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns whatever went wrong into plain words: a page, or bare text for htmx to show. */
record ErrorPages(Pages pages) implements Routes {
  private static final Logger LOG = LoggerFactory.getLogger(ErrorPages.class);

  @Override
  public void addTo(RoutesConfig routes) {
    routes.exception(Problem.class, this::show);
    routes.exception(HttpResponseException.class, (e, ctx) -> show(explain(e.getStatus()), ctx));
    routes.exception(Exception.class, this::fail);
  }

  private void fail(Exception cause, Context ctx) {
    // The route's pattern and not the path, which may hold a link's secret.
    LOG.error("{} {} failed", ctx.method(), ctx.endpoint().path, cause);
    show(new Problem(500, "Something went wrong on the server. Try again in a moment."), ctx);
  }

  private static Problem explain(int status) {
    return new Problem(
        status,
        switch (status) {
          case 404 -> "There is no page at this address.";
          case 413 -> "That is too much to send at once. The limit is " + Site.MAX_BODY_MB + " MB.";
          default -> HttpStatus.forStatus(status).getMessage() + ".";
        });
  }

  private void show(Problem problem, Context ctx) {
    ctx.status(problem.status());
    if (ctx.header("HX-Request") != null) {
      ctx.contentType("text/plain; charset=utf-8").result(problem.getMessage());
    } else {
      pages.show(ctx, "error", Map.of("title", title(problem), "message", problem.getMessage()));
    }
  }

  private static String title(Problem problem) {
    return switch (problem.status()) {
      case 401, 403 -> "The door is barred";
      case 404 -> "Nothing here";
      case 410 -> "This link has burnt out";
      default -> "That did not work";
    };
  }
}
