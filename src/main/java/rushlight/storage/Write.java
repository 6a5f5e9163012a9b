package rushlight.storage;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;

/** One caller's change, and the answer that the caller is waiting for. */
final class Write<T> {
  private static final String SAVEPOINT = "write";

  private final Function<Handle, T> change;
  private final CompletableFuture<T> answer = new CompletableFuture<>();

  Write(Function<Handle, T> change) {
    this.change = change;
  }

  /** Applies the change, or none of it. Returns what answers the caller once it is on disk. */
  Runnable apply(Handle handle) {
    handle.savepoint(SAVEPOINT);
    try {
      T result = change.apply(handle);
      return () -> answer.complete(result);
    } catch (RuntimeException e) {
      if (Connections.isLost(e)) {
        throw e;
      }
      handle.rollbackToSavepoint(SAVEPOINT);
      return () -> fail(e);
    }
  }

  void fail(Throwable cause) {
    answer.completeExceptionally(cause);
  }

  CompletableFuture<T> answer() {
    return answer;
  }

  T await() {
    try {
      return answer.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException own ? own : e;
    }
  }
}
