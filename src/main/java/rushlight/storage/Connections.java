package rushlight.storage;

import com.zaxxer.hikari.HikariDataSource;
import java.sql.SQLException;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jdbi.v3.core.ConnectionException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.StatementExceptions;
import org.jdbi.v3.core.transaction.TransactionIsolationLevel;
import org.jspecify.annotations.Nullable;

/** An open engine, and its pool of connections. */
final class Connections implements AutoCloseable {
  private static final int MOST = 8;
  private static final long TIMEOUT_MILLIS = 8_000;

  /** SQL states: connection errors, PostgreSQL ending a session, and H2 having closed its file. */
  private static final Pattern LOST = Pattern.compile("08...|57P0.|25P03|90098|90121");

  final Engine engine;
  final HikariDataSource pool = new HikariDataSource();
  final Jdbi jdbi = Jdbi.create(pool);

  private final ReadWriteLock use = new ReentrantReadWriteLock();

  Connections(Engine engine) {
    this.engine = engine;
    pool.setDataSource(engine.source());
    pool.setMinimumIdle(2);
    pool.setMaximumPoolSize(MOST);
    pool.setConnectionTimeout(TIMEOUT_MILLIS);
    jdbi.registerArgument(new StorableText());
    // By default a failure lists the statement's arguments, and some of those are secrets.
    jdbi.getConfig(StatementExceptions.class)
        .setMessageRendering(StatementExceptions.MessageRendering.NONE);
    try {
      pool.getConnection().close();
    } catch (SQLException e) {
      pool.close();
      throw new IllegalStateException(
          "Cannot open the database. "
              + String.valueOf(e.getMessage()).lines().findFirst().orElse(""),
          e);
    }
  }

  /** Marks the connections as in use while this runs. */
  <T> T using(Supplier<T> work) {
    use.readLock().lock();
    try {
      return work.get();
    } finally {
      use.readLock().unlock();
    }
  }

  /** Runs something that breaks every connection, unless one is in use. Readers wait for it. */
  void ifUnused(Runnable reopening) {
    if (use.writeLock().tryLock()) {
      try {
        reopening.run();
      } finally {
        renew();
        use.writeLock().unlock();
      }
    }
  }

  /** A connection of its own, which sees one moment while play goes on. Roll it back when done. */
  Handle snapshot() {
    Handle handle = Jdbi.open(engine.source());
    engine.stream(handle);
    handle.setTransactionIsolationLevel(TransactionIsolationLevel.SERIALIZABLE);
    return handle.begin();
  }

  /** Whether a failure came of having no connection, or of losing it, and not of a statement. */
  static boolean isLost(@Nullable Throwable failure) {
    if (failure instanceof SQLException sql
        && LOST.matcher(String.valueOf(sql.getSQLState())).matches()) {
      return true;
    }
    return failure instanceof ConnectionException
        || (failure != null && isLost(failure.getCause()));
  }

  /** After a failure, which may have broken them all. */
  void renew() {
    pool.getHikariPoolMXBean().softEvictConnections();
  }

  @Override
  public void close() {
    try (engine) {
      pool.close();
    }
  }
}
