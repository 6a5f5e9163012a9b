package rushlight;

import java.io.IOException;
import java.time.InstantSource;
import java.util.function.UnaryOperator;
import rushlight.account.AccountLinks;
import rushlight.hosting.Hatch;
import rushlight.storage.Database;

/** What the host can ask for from the command line. Each takes a request and gives a line back. */
record Errands(Database database, InstantSource clock, String url)
    implements UnaryOperator<String> {
  static final String BACKUP = "backup";
  static final String RESET_PASSWORD = "reset-password ";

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
      return new Errands(database, InstantSource.system(), config.url(config.port()))
          .apply(request);
    }
  }

  @Override
  public String apply(String request) {
    if (request.equals(BACKUP)) {
      return database.backups().make().file().toString();
    }
    if (request.startsWith(RESET_PASSWORD)) {
      return "reset: "
          + url
          + new AccountLinks(database, clock).reset(request.substring(RESET_PASSWORD.length()));
    }
    throw new IllegalArgumentException(
        "The running server does not know that command. Restart it.");
  }
}
