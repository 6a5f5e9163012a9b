package rushlight.storage;

import com.zaxxer.hikari.HikariDataSource;
import java.nio.file.Path;
import java.util.function.Function;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** The embedded database in a data folder. Safe for any number of threads. */
public final class Database implements AutoCloseable {
  private static final int CONNECTIONS = 8;

  private final DataFile file;
  private final HikariDataSource pool = new HikariDataSource();
  private final Jdbi jdbi = Jdbi.create(pool);
  private final Writer writer;

  /** Opens or creates the database, recovers it after a crash, and brings it up to date. */
  public Database(Path folder) {
    file = new DataFile(folder);
    boolean holdsData = file.exists();
    file.prepare();
    pool.setJdbcUrl(file.url());
    pool.setMinimumIdle(2);
    pool.setMaximumPoolSize(CONNECTIONS);
    try {
      migrate(holdsData);
      writer = new Writer(jdbi.open());
    } catch (RuntimeException e) {
      pool.close();
      throw e;
    }
  }

  private void migrate(boolean holdsData) {
    var flyway = Flyway.configure().dataSource(pool).locations("classpath:db");
    if (holdsData) {
      flyway.callbacks(new MigrationBackup(file.folder()));
    }
    flyway.load().migrate();
  }

  /** Runs queries on the caller's thread. They see every write that has been answered. */
  public <T> T read(Function<Handle, T> queries) {
    return jdbi.withHandle(queries::apply);
  }

  /**
   * Makes a change, and returns once it is on disk. Changes run one at a time, so one may check and
   * then write. If it throws, none of it is stored and the caller gets that exception. A change
   * must not call this method itself.
   */
  public <T> T write(Function<Handle, T> change) {
    return writer.write(change);
  }

  /** Finishes the writes that are waiting, and closes the file. */
  @Override
  public synchronized void close() {
    if (!pool.isClosed()) {
      writer.close();
      pool.close();
      file.markClean();
    }
  }
}
