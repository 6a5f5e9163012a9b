package rushlight.storage;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.util.Properties;
import java.util.logging.Logger;
import javax.sql.DataSource;
import org.h2.Driver;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.MVStoreException;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * H2's file, and the only way to connect to it. After a crash or a failed write it must be scanned
 * before it is opened, or commits are lost; so no pool is ever given its URL.
 */
final class H2File implements DataSource {
  static final String NAME = "rushlight.mv.db";

  /** The file as it was before a migration. It outlives only one that did not finish. */
  static final String ROLLBACK = "rushlight.rollback.zip";

  /**
   * Old space is kept for so many commits, where H2 would keep it for so many seconds. Every commit
   * is synced, so that is as safe, and a flood of writes cannot swell the file.
   */
  static final int VERSIONS_KEPT = 64;

  private static final String UNFINISHED = NAME + ".part";

  /**
   * Without {@code retry:}, one interrupted thread would close the file for everyone. The cache is
   * small because each commit outdates some of its pages, and in a large one those would live long
   * enough to fill the collector's old generation.
   */
  private static final String URL =
      "jdbc:h2:retry:%s;WRITE_DELAY=0;RETENTION_TIME=0;MAX_COMPACT_TIME=0;DB_CLOSE_ON_EXIT=FALSE;CACHE_SIZE=2048;QUERY_CACHE_SIZE=64;TRACE_LEVEL_FILE=0";

  private final Path folder;
  private org.h2.engine.@Nullable Database opened;
  private volatile @Nullable MVStore store;

  H2File(Path folder) {
    this.folder = folder;
  }

  Path path() {
    return folder.resolve(NAME);
  }

  MVStore store() {
    return requireNonNull(store);
  }

  @Override
  public synchronized Connection getConnection() throws SQLException {
    if (store == null || store.isClosed()) {
      prepare();
    }
    var connection =
        (JdbcConnection)
            Driver.load().connect(URL.formatted(folder.resolve("rushlight")), new Properties());
    opened = ((SessionLocal) connection.getSession()).getDatabase();
    if (opened.isReadOnly()) {
      opened.shutdownImmediately();
      throw readOnly();
    }
    if (opened.getStore().getMvStore() != store) {
      store = opened.getStore().getMvStore();
      store.setVersionsToKeep(VERSIONS_KEPT);
    }
    return connection;
  }

  /** Copies what is live into a new file, which takes this one's place. Every connection breaks. */
  synchronized void rewrite() {
    Path fresh = folder.resolve(UNFINISHED);
    try {
      prepare();
      MVStore.compact(path().toString(), fresh.toString(), false, null);
      DataFolder.moveIntoPlace(fresh, path());
    } catch (IOException | SQLException e) {
      throw new IllegalStateException(e);
    } finally {
      fresh.toFile().delete();
    }
  }

  private void prepare() throws SQLException {
    if (opened != null && !opened.isClosing()) {
      opened.shutdownImmediately();
    }
    opened = null;
    try {
      Files.deleteIfExists(folder.resolve(UNFINISHED));
      rollBack();
      if (Files.exists(path()) && !wasClosedCleanly()) {
        scan();
      }
      Files.deleteIfExists(cleanMarker());
    } catch (IOException | MVStoreException e) {
      throw new SQLException(path() + ": " + e.getMessage(), e);
    }
  }

  /** H2's quick recovery misses synced commits once it reuses space. A full scan finds them. */
  private void scan() throws SQLException {
    try (MVStore scanned =
        new MVStore.Builder()
            .fileName(path().toString())
            .recoveryMode()
            .autoCommitDisabled()
            .open()) {
      if (scanned.isReadOnly()) {
        throw readOnly();
      }
    }
  }

  /** H2 opens such a file for reading, and would stay that way once it could be written again. */
  private SQLException readOnly() {
    return new SQLException(path() + " cannot be written to.");
  }

  private void rollBack() throws IOException {
    Path rollback = folder.resolve(ROLLBACK);
    if (Files.exists(rollback)) {
      Path unfinished = folder.resolve(UNFINISHED);
      try (var zip = FileSystems.newFileSystem(rollback)) {
        Files.copy(zip.getPath(NAME), unfinished);
      }
      DataFolder.moveIntoPlace(unfinished, path());
      Files.delete(rollback);
      DataFolder.syncFolderOf(rollback);
    }
  }

  synchronized void markIfClean() {
    if (opened != null && store().isClosed() && store().getPanicException() == null) {
      try {
        Files.writeString(cleanMarker(), stamp());
      } catch (IOException e) {
        LoggerFactory.getLogger(H2File.class)
            .warn("The next start will be slower: {}", e.getMessage());
      }
    }
  }

  private boolean wasClosedCleanly() throws IOException {
    return Files.exists(cleanMarker()) && Files.readString(cleanMarker()).equals(stamp());
  }

  /** Ties the mark to one state of the file, so that it cannot vouch for a restored copy. */
  private String stamp() throws IOException {
    return Files.size(path()) + " " + Files.getLastModifiedTime(path());
  }

  private Path cleanMarker() {
    return folder.resolve("rushlight.closed");
  }

  // The rest of DataSource means nothing for a file.

  @Override
  public Connection getConnection(String user, String password) throws SQLException {
    return getConnection();
  }

  @Override
  public @Nullable PrintWriter getLogWriter() {
    return null;
  }

  @Override
  public void setLogWriter(PrintWriter out) {}

  /** A closing pool waits so many seconds for a connection that is still being made. */
  @Override
  public int getLoginTimeout() {
    return 30;
  }

  @Override
  public void setLoginTimeout(int seconds) {}

  @Override
  public Logger getParentLogger() throws SQLFeatureNotSupportedException {
    throw new SQLFeatureNotSupportedException();
  }

  @Override
  public <T> T unwrap(Class<T> type) {
    return type.cast(this);
  }

  @Override
  public boolean isWrapperFor(Class<?> type) {
    return type.isInstance(this);
  }
}
