package rushlight.storage;

import com.zaxxer.hikari.util.DriverDataSource;
import java.util.Properties;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** A PostgreSQL server, for hosts that keep no files. A commit there is already on disk. */
record Postgres(DatabaseUrl url) implements Engine {
  /** Any number will do, so long as every Rushlight uses the same. */
  private static final long WRITERS_LOCK = 7070;

  private static final String INDEXES_FOR_FOREIGN_KEYS =
      """
      select distinct format('create index on %s (%I)', k.conrelid::regclass, a.attname)
      from pg_constraint k
      join pg_attribute a on a.attrelid = k.conrelid and a.attnum = k.conkey[1]
      where k.contype = 'f' and k.connamespace = current_schema()::regnamespace
      and not exists (select 1 from pg_index where indrelid = k.conrelid and indkey[0] = k.conkey[1])
      """;

  @Override
  public DataSource source() {
    var options = new Properties();
    options.setProperty("ApplicationName", "Rushlight");
    options.setProperty("tcpKeepAlive", "true");
    // The detail of an error quotes the row, and errors are logged.
    options.setProperty("logServerErrorDetail", "false");
    if (!url.user().isEmpty()) {
      options.setProperty("user", url.user());
      options.setProperty("password", url.password());
    }
    return new DriverDataSource(
        "jdbc:postgresql://" + url.place() + url.options(), null, options, null, null);
  }

  /** Writes take turns even while a deploy has two servers running, so one may check and write. */
  @Override
  public void begin(Handle handle) {
    handle.execute("select pg_advisory_xact_lock(" + WRITERS_LOCK + ")");
  }

  /**
   * Each migration is a transaction. H2 indexes every foreign key unasked, and queries count on it.
   */
  @Override
  public void migrate(Jdbi jdbi, Runnable migrations) {
    migrations.run();
    jdbi.useHandle(
        handle ->
            handle
                .createQuery(INDEXES_FOR_FOREIGN_KEYS)
                .mapTo(String.class)
                .list()
                .forEach(handle::execute));
  }

  @Override
  public long bytes(Handle handle) {
    return handle.select("select pg_database_size(current_database())").mapTo(long.class).one();
  }
}
