package rushlight.storage;

import java.time.Duration;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** All that differs between H2 and PostgreSQL. The rest of the SQL suits both. */
sealed interface Engine extends AutoCloseable permits H2, Postgres {
  /** Where new connections come from. */
  DataSource source();

  /** The same, for a migration, whose statements may take any time. */
  default DataSource sourceWithoutTimeout() {
    return source();
  }

  /** Runs a transaction of writes, and breaks its connection if it hangs. */
  default <T> T withDeadline(Handle handle, Supplier<T> transaction) {
    return transaction.get();
  }

  /** How long a server that is stopping waits for the last writes. */
  Duration stopTimeout();

  /** Opens each transaction of writes, or refuses it. */
  void begin(Handle handle);

  /** Returns once the transaction just committed is on disk. */
  default void sync(Handle handle) {}

  /** Reclaims a little disk space, between transactions. */
  default void compact(Connections connections) {}

  /** Makes this connection's queries yield rows as they are read, however many there are. */
  default void stream(Handle handle) {}

  /** Runs migrations so that one which fails, or is cut short, leaves no trace. */
  void migrate(Jdbi jdbi, Runnable migrations);

  long bytes(Handle handle);

  /** Comes after the last connection has closed. */
  @Override
  default void close() {}
}
