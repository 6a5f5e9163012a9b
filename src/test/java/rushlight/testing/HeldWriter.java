package rushlight.testing;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import rushlight.storage.Database;

/** Keeps a database's writer busy until it is closed, so that a test can line up writes. */
public final class HeldWriter implements AutoCloseable {
  private final CompletableFuture<Boolean> released = new CompletableFuture<>();

  /** Counting the one that holds it. */
  private int writes = 1;

  public HeldWriter(Database database) {
    var holding = new CompletableFuture<Boolean>();
    Background.get(() -> database.write(handle -> holding.complete(true) && released.join()));
    holding.join();
  }

  /** Starts a request, and returns once its first write is waiting. */
  public <T> CompletableFuture<T> queue(Supplier<T> request) {
    writes++;
    CompletableFuture<T> reply = Background.get(request);
    Await.until("a write to wait", () -> waiting() >= writes);
    return reply;
  }

  private static long waiting() {
    return Thread.getAllStackTraces().values().stream()
        .flatMap(Stream::of)
        .filter(call -> call.getClassName().equals("rushlight.storage.Write"))
        .filter(call -> call.getMethodName().equals("await"))
        .count();
  }

  @Override
  public void close() {
    released.complete(true);
  }
}
