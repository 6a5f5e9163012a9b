package rushlight.storage;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rushlight.web.Problem;

/** The one thread that writes. Whatever is waiting shares a transaction and a sync. */
final class Writer implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Writer.class);
  private static final long COMPACTION_INTERVAL_MILLIS = 500;

  private final BlockingQueue<Write<?>> waiting = new LinkedBlockingQueue<>();
  private final ScheduledExecutorService thread =
      Executors.newSingleThreadScheduledExecutor(work -> new Thread(work, "writer"));
  private final Connections connections;
  private final Engine engine;
  private boolean failing;

  @SuppressWarnings("FutureReturnValueIgnored") // Compaction reports its own failures.
  Writer(Connections connections) {
    this.connections = connections;
    this.engine = connections.engine;
    thread.scheduleWithFixedDelay(
        this::compact,
        COMPACTION_INTERVAL_MILLIS,
        COMPACTION_INTERVAL_MILLIS,
        TimeUnit.MILLISECONDS);
  }

  /** Queues a change, and does not wait for it. */
  synchronized <T> Write<T> submit(Function<Handle, T> change) {
    var write = new Write<>(change);
    if (thread.isShutdown()) {
      write.fail(stopping());
    } else {
      waiting.add(write);
      thread.execute(this::commitWaiting);
    }
    return write;
  }

  private void commitWaiting() {
    var batch = new ArrayList<Write<?>>();
    if (waiting.drainTo(batch) == 0) {
      return;
    }
    try {
      commit(batch).forEach(Runnable::run);
      succeeded();
    } catch (RuntimeException | Error e) {
      Problem problem = failed(e);
      batch.forEach(write -> write.fail(problem));
    }
  }

  private List<Runnable> commit(List<Write<?>> batch) {
    try (Handle handle = connections.jdbi.open()) {
      List<Runnable> answers =
          engine.withDeadline(handle, () -> handle.inTransaction(open -> apply(batch, open)));
      engine.sync(handle);
      return answers;
    }
  }

  private List<Runnable> apply(List<Write<?>> batch, Handle transaction) {
    engine.begin(transaction);
    return batch.stream().map(write -> write.apply(transaction)).toList();
  }

  private void compact() {
    try {
      engine.compact(connections);
    } catch (RuntimeException e) {
      failed(e);
    }
  }

  private void succeeded() {
    if (failing) {
      failing = false;
      LOG.info("Saving works again.");
    }
  }

  /** Logs the first failure of a run, and says what to tell the players. */
  private Problem failed(Throwable cause) {
    if (!failing) {
      failing = true;
      LOG.error("Nothing can be saved: {}", rootOf(cause).getMessage());
    }
    if (cause instanceof Problem refusal) {
      return refusal;
    }
    connections.renew();
    return new Problem(
        503,
        "The server could not make sure that was saved: its disk may be full, or its database out of reach. Try again in a moment.");
  }

  private static Throwable rootOf(Throwable failure) {
    return failure.getCause() == null ? failure : rootOf(failure.getCause());
  }

  private static Problem stopping() {
    return new Problem(
        503, "The server is stopping, so that was not saved. Try again when it is back.");
  }

  /** Refuses new writes, and finishes those that are waiting unless the database hangs. */
  @Override
  public void close() {
    synchronized (this) {
      if (thread.isShutdown()) {
        return;
      }
      thread.shutdown();
    }
    try {
      thread.awaitTermination(engine.stopTimeout().toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    for (Write<?> left; (left = waiting.poll()) != null; ) {
      left.fail(stopping());
    }
  }
}
