package rushlight;

import java.io.IOException;
import java.time.InstantSource;
import java.util.function.UnaryOperator;
import rushlight.account.AccountLinks;
import rushlight.hosting.AdminSocket;
import rushlight.hosting.BackupCommand;
import rushlight.storage.Backup;
import rushlight.storage.Database;
import rushlight.storage.Store;

/** What the host can ask for from the command line. Each takes a request and gives a line back. */
record AdminCommands(Database database, InstantSource clock, String url, Runnable afterBackup)
    implements UnaryOperator<String> {
  static final String BACKUP = "backup";
  static final String RESET_PASSWORD = "reset-password ";

  /** A backup that a running server has already copied is not copied again. */
  static String run(Config config, String request) throws IOException {
    String answer = answer(config, request);
    if (request.equals(BACKUP)) {
      config
          .backupCommand()
          .map(line -> new BackupCommand(line, config.dataDir(), InstantSource.system()))
          .ifPresent(BackupCommand::runOnNewBackups);
    }
    return answer;
  }

  /** A running server holds H2's file, so it is asked first. PostgreSQL is reached directly. */
  private static String answer(Config config, String request) throws IOException {
    return config.store().isShared()
        ? runAlone(config, request)
        : AdminSocket.ask(config.dataDir(), request).orElseGet(() -> runAlone(config, request));
  }

  private static String runAlone(Config config, String request) {
    Store store = config.store();
    if (!store.exists()) {
      throw new IllegalArgumentException(
          store.isShared()
              ? "Found no data in " + store.url() + ". Check DATABASE_URL."
              : "Found no data in "
                  + config.dataDir().toAbsolutePath()
                  + ". Set DATA_DIR, and run this as the server's user.");
    }
    var clock = InstantSource.system();
    try (var database = Database.withoutUpgrading(store, clock)) {
      return new AdminCommands(database, clock, config.url(config.port()), () -> {}).apply(request);
    }
  }

  @Override
  public String apply(String request) {
    if (request.equals(BACKUP)) {
      Backup backup = database.backups().make();
      afterBackup.run();
      return backup.file().toString();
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
