package rushlight.web;

import io.javalin.Javalin;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.server.AbstractConnector;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.util.component.Graceful;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** Stops the web server in a bounded time, whatever its requests are doing. */
public final class Shutdown {
  private static final Duration TO_FINISH = Duration.ofSeconds(5);
  private static final Duration TO_GIVE_UP = Duration.ofSeconds(1);
  private static final long IDLE_MILLIS = 50;

  private Shutdown() {}

  /**
   * Requests under way may finish, but idle connections hold nothing up. Then {@code refuseWork}
   * makes the longer ones fail, so that they can still tell their senders why.
   */
  public static void stop(Javalin javalin, Runnable refuseWork) {
    Server server = javalin.jettyServer().server();
    server
        .getBeans(AbstractConnector.class)
        .forEach(connector -> connector.setShutdownIdleTimeout(IDLE_MILLIS));
    CompletableFuture<Void> drained = Graceful.shutdown(server);
    if (!await(drained, TO_FINISH)) {
      refuseWork.run();
      if (!await(drained, TO_GIVE_UP)) {
        // Jetty would wait for their threads, and then print each one's stack.
        ((QueuedThreadPool) server.getThreadPool()).setStopTimeout(0);
      }
    }
    javalin.stop();
  }

  private static boolean await(CompletableFuture<Void> drained, Duration longest) {
    return drained
        .handle((done, failure) -> true)
        .completeOnTimeout(false, longest.toMillis(), TimeUnit.MILLISECONDS)
        .join();
  }
}
