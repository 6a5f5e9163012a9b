package rushlight.storage;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import javax.sql.DataSource;
import org.h2.mvstore.MVStore;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import rushlight.web.Problem;

/** The embedded database. Writing without delay turns its own housekeeping off, so that is here. */
final class H2 implements Engine {
  private static final int MB = 1024 * 1024;

  /** A write that finds no room closes H2's file, so stop short of that and stay readable. */
  private static final long RESERVE_BYTES = 4 * MB;

  private static final int COMMITS_BETWEEN_COMPACTIONS = 50;
  private static final int COMMITS_WHEN_BUSY = 20;
  private static final int LEAST_FILL_PERCENT = 60;
  private static final int COMPACTION_BYTES = MB / 4;

  private final H2File file;
  private final File disk;
  private final Compaction compaction = new Compaction();
  private long commits;
  private long commitsAtCompaction;

  H2(Path folder) {
    file = new H2File(folder);
    disk = folder.toFile();
  }

  @Override
  public DataSource source() {
    return file;
  }

  @Override
  public void begin(Handle handle) {
    if (isDiskFull()) {
      throw new Problem(
          507,
          "The server's disk is full, so that was not saved. Tell whoever runs the server, then try again.");
    }
    if (++commits % COMMITS_BETWEEN_COMPACTIONS == 0) {
      file.store().compact(LEAST_FILL_PERCENT, COMPACTION_BYTES);
    }
  }

  /** Long enough to finish writing the file afresh. */
  @Override
  public Duration stopTimeout() {
    return Duration.ofMinutes(1);
  }

  @Override
  public void sync(Handle handle) {
    handle.execute("checkpoint sync");
  }

  @Override
  public void compact(Connections connections) {
    boolean busy = commits - commitsAtCompaction >= COMMITS_WHEN_BUSY;
    commitsAtCompaction = commits;
    MVStore store = file.store();
    if (store.isClosed() || isDiskFull()) {
      return;
    }
    if (compaction.step(store, busy)
        && disk.getUsableSpace() > 2 * Compaction.live(store.getFileStore())) {
      connections.ifUnused(file::rewrite);
    }
  }

  /** A file system that does not know its size reports nought for both. */
  private boolean isDiskFull() {
    return disk.getUsableSpace() < RESERVE_BYTES && disk.getTotalSpace() > 0;
  }

  /** H2 commits on every change of schema, so only a copy can take a migration back. */
  @Override
  public void migrate(Jdbi jdbi, Runnable migrations) {
    Path unfinished = file.path().resolveSibling(H2File.ROLLBACK + ".part");
    try {
      jdbi.useHandle(handle -> handle.execute("backup to ?", unfinished.toString()));
      Path rollback =
          DataFolder.moveIntoPlace(unfinished, file.path().resolveSibling(H2File.ROLLBACK));
      migrations.run();
      jdbi.useHandle(this::sync);
      Files.delete(rollback);
      DataFolder.syncFolderOf(rollback);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void stream(Handle handle) {
    handle.execute("set lazy_query_execution true");
  }

  @Override
  public long bytes(Handle handle) {
    return file.path().toFile().length();
  }

  @Override
  public void close() {
    file.markIfClean();
  }
}
