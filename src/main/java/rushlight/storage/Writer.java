package rushlight.storage;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Function;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.mvstore.MVStore;
import org.jdbi.v3.core.Handle;

/** The one thread that writes. Whatever is waiting shares a transaction and a sync. */
final class Writer implements AutoCloseable {
  private static final int COMMITS_BETWEEN_COMPACTIONS = 100;
  private static final int TARGET_FILL_PERCENT = 50;
  private static final int COMPACTION_BYTES = 256 * 1024;

  private final BlockingQueue<Write<?>> waiting = new LinkedBlockingQueue<>();
  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(work -> new Thread(work, "writer"));
  private final Handle handle;
  private final MVStore store;
  private long commits;

  Writer(Handle handle) {
    this.handle = handle;
    this.store = storeOf(handle);
  }

  <T> T write(Function<Handle, T> change) {
    var write = new Write<>(change);
    waiting.add(write);
    thread.execute(this::commitWaiting);
    return write.await();
  }

  private void commitWaiting() {
    var batch = new ArrayList<Write<?>>();
    if (waiting.drainTo(batch) == 0) {
      return;
    }
    try {
      commit(batch).forEach(Runnable::run);
    } catch (RuntimeException | Error e) {
      batch.forEach(write -> write.fail(e));
    }
    // Writing without delay turns H2's own housekeeping off.
    if (++commits % COMMITS_BETWEEN_COMPACTIONS == 0) {
      store.compact(TARGET_FILL_PERCENT, COMPACTION_BYTES);
    }
  }

  private List<Runnable> commit(List<Write<?>> batch) {
    var answers = handle.inTransaction(open -> batch.stream().map(w -> w.apply(open)).toList());
    handle.execute("CHECKPOINT SYNC");
    return answers;
  }

  private static MVStore storeOf(Handle handle) {
    try {
      var session = (SessionLocal) handle.getConnection().unwrap(JdbcConnection.class).getSession();
      return session.getDatabase().getStore().getMvStore();
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public void close() {
    var closed = CompletableFuture.runAsync(handle::close, thread);
    thread.shutdown();
    closed.join();
  }
}
