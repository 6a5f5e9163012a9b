package rushlight.testing;

import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jdbi.v3.core.Jdbi;
import rushlight.Config;
import rushlight.storage.DatabaseUrl;
import rushlight.storage.Store;
import rushlight.web.Tokens;

/**
 * Where tests keep their data. That is H2, unless {@code -Dpostgres=URL} names a server that is
 * there to be thrown away, as bin/with-postgres does: then each folder gets a schema of its own.
 */
public final class Stores {
  private static final String POSTGRES = System.getProperty("postgres", "");
  private static final Map<Path, String> URLS = new ConcurrentHashMap<>();

  private Stores() {}

  public static Map<String, String> settings(Path folder) {
    return Map.of(
        "DATA_DIR", folder.toString(), "DATABASE_URL", POSTGRES.isEmpty() ? "" : postgres(folder));
  }

  public static Store in(Path folder) {
    return Config.from(settings(folder)).store();
  }

  /** The DATABASE_URL that goes with a folder. Fails if there is no server. */
  public static String postgres(Path folder) {
    return URLS.computeIfAbsent(folder, first -> newSchema());
  }

  private static String newSchema() {
    var url =
        DatabaseUrl.parse(POSTGRES)
            .orElseThrow(() -> new AssertionError("Run this through bin/with-postgres."));
    String schema = "test_" + Tokens.id();
    Jdbi.create("jdbc:postgresql://" + url.place(), url.user(), url.password())
        .useHandle(handle -> handle.execute("create schema " + schema));
    return POSTGRES + "?currentSchema=" + schema;
  }
}
