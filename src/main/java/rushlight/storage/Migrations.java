package rushlight.storage;

import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import rushlight.web.Resources;

/** The numbered files in db/. Flyway is slow to load, so it runs only when there is work for it. */
final class Migrations {
  static final String HISTORY = "flyway_schema_history";

  /** The version that this build's code expects. */
  static final int LATEST =
      Resources.under("db/migration/").keySet().stream()
          .mapToInt(name -> Integer.parseInt(name.substring(1, name.indexOf('_'))))
          .max()
          .orElseThrow();

  private Migrations() {}

  /** The version of the stored data, which is 0 if there is none. Refuses what it cannot use. */
  static int versionOf(Handle handle) {
    if (!Schema.tableNames(handle).contains(HISTORY)) {
      return 0;
    }
    return known(
        handle
            .select(
                "select coalesce(max(cast(\"version\" as int)), 0) from \""
                    + HISTORY
                    + "\" where \"success\"")
            .mapTo(int.class)
            .one());
  }

  static int known(int version) {
    if (version > LATEST) {
      throw new IllegalStateException(
          "This data is from a newer Rushlight (data version %d; this one reads up to %d), so it has been left alone. Upgrade Rushlight."
              .formatted(version, LATEST));
    }
    return version;
  }

  static void run(Connections connections, int version) {
    DataSource source = connections.engine.sourceWithoutTimeout();
    Flyway flyway = Flyway.configure().dataSource(source).target(String.valueOf(version)).load();
    connections.engine.migrate(Jdbi.create(source), flyway::migrate);
  }
}
