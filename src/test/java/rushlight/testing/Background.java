package rushlight.testing;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/** Gives each piece of work a thread of its own, so that all run at once on any number of cores. */
public final class Background {
  private static final Executor THREADS = work -> new Thread(work).start();

  private Background() {}

  public static <T> CompletableFuture<T> get(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, THREADS);
  }

  public static CompletableFuture<Void> run(Runnable work) {
    return CompletableFuture.runAsync(work, THREADS);
  }
}
