package rushlight;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rushlight.testing.Server;

class AdminCommandsTest {
  @TempDir Path folder;
  @TempDir Path elsewhere;

  @Test
  void backupRunsItsOwnCommandWhenTheRunningServerHasNone() throws IOException {
    String copy = "cp \"$BACKUP_FILE\" '" + elsewhere + "/'";
    Config config = Config.from(Map.of("DATA_DIR", folder.toString(), "BACKUP_COMMAND", copy));
    try (var server = new Server(folder, Map.of("DATABASE_URL", ""))) {
      server.admin();

      Path backup = Path.of(AdminCommands.run(config, AdminCommands.BACKUP));

      assertThat(elsewhere.resolve(backup.getFileName())).hasSameBinaryContentAs(backup);
    }
  }
}
