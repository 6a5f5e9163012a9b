package rushlight;

import java.io.IOException;
import java.time.InstantSource;
import java.util.function.UnaryOperator;
import rushlight.hosting.Hatch;
import rushlight.storage.Database;

/** What the host can ask for from the command line. Each takes a request and gives a line back. */
record Errands(Database database) implements UnaryOperator<String> {
  static final String BACKUP = "backup";

  /** A running server holds the database, so it is asked first. */
  static String run(Config config, String request) throws IOException {
    return Hatch.ask(config.dataDir(), request).orElseGet(() -> runAlone(config, request));
  }

  private static String runAlone(Config config, String request) {
    if (!config.store().exists()) {
      throw new IllegalArgumentException(
          "Found no data in "
              + config.dataDir().toAbsolutePath()
              + ". Set DATA_DIR, and run this as the server's user.");
    }
    try (var database = new Database(config.store(), InstantSource.system())) {
      return new Errands(database).apply(request);
    }
  }

  @Override
  public String apply(String request) {
    if (request.equals(BACKUP)) {
      return database.backups().make().file().toString();
    }
    throw new IllegalArgumentException(
        "The running server does not know that command. Restart it.");
  }
}
