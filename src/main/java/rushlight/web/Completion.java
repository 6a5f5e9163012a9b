package rushlight.web;

import io.javalin.http.Context;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.server.Request;

/** The end of a request. */
public final class Completion {
  private Completion() {}

  /** Runs something once the reply has gone or the connection has, however the request ends. */
  public static void after(Context ctx, Runnable action) {
    Request.addCompletionListener(
        ServletContextRequest.getServletContextRequest(ctx.req()), failure -> action.run());
  }
}
