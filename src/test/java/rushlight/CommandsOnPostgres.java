package rushlight;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rushlight.testing.Server;
import rushlight.testing.Stores;

/** The command line, with DATABASE_URL set. bin/with-postgres runs these by name. */
class CommandsOnPostgres {
  @TempDir Path folder;
  @TempDir Path other;

  @Test
  void backupAndResetPasswordUseThatDatabaseWhateverServerHasTheFolder() throws IOException {
    try (var remote = new Server(other);
        var local = new Server(folder, Map.of("DATABASE_URL", ""))) {
      remote.campaign(remote.admin(), "The Old Mill");
      local.campaign(local.admin(), "The Sunken Abbey");
      Config config = remoteFrom(folder);

      Path backup = Path.of(AdminCommands.run(config, AdminCommands.BACKUP));
      AdminCommands.run(config, AdminCommands.RESET_PASSWORD + "Morwen");

      assertThat(new GZIPInputStream(Files.newInputStream(backup)))
          .asString(UTF_8)
          .contains("The Old Mill")
          .doesNotContain("The Sunken Abbey");
      int links =
          remote
              .app()
              .database()
              .read(
                  handle ->
                      handle.select("select count(*) from account_link").mapTo(int.class).one());
      assertThat(links).isOne();
    }
  }

  @Test
  void backupMakesNoTablesInAnEmptyDatabase() {
    assertThatThrownBy(() -> AdminCommands.run(remoteFrom(folder), AdminCommands.BACKUP))
        .hasMessageContaining("Found no data in PostgreSQL");
  }

  @Test
  void theDemoRefusesADatabaseThatHoldsData() {
    try (var remote = new Server(other)) {
      Demo.refuseToShare(remoteFrom(folder).store());
      remote.admin();

      assertThatThrownBy(() -> Demo.refuseToShare(remoteFrom(folder).store()))
          .hasMessageContaining("already holds data");
    }
  }

  private Config remoteFrom(Path dataDir) {
    return Config.from(
        Map.of("DATA_DIR", dataDir.toString(), "DATABASE_URL", Stores.postgres(other)));
  }
}
