package rushlight.admin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rushlight.storage.Backup;
import rushlight.testing.Await;
import rushlight.testing.Server;
import rushlight.testing.Visitor;

class BackupCommandTest {
  @TempDir Path folder;
  @AutoClose Server server;
  Path elsewhere;
  Visitor admin;

  @BeforeEach
  void start() throws IOException {
    elsewhere = Files.createDirectory(folder.resolve("elsewhere"));
    String command = "cp \"$BACKUP_FILE\" '" + elsewhere + "/'";
    server = new Server(folder.resolve("a host's $data"), Map.of("BACKUP_COMMAND", command));
    admin = server.admin();
  }

  @Test
  void aBackupFromTheAdminsPageIsCopiedAndThePageSaysWhen() {
    assertThat(section()).contains("has not copied a backup yet");

    admin.post("/admin/backups").location();

    Await.until("the copy", () -> section().matches(".*last worked on 5 Mar.* at 19:00 UTC.*"));
    assertThat(elsewhere.resolve(newest().name())).hasSameBinaryContentAs(newest().file());
  }

  @Test
  void eachBackupIsCopiedOnceEvenAcrossARestart() throws IOException {
    server.app().jobs().run();
    Files.delete(elsewhere.resolve(newest().name()));

    server.restart();
    server.app().jobs().run();

    assertThat(elsewhere).isEmptyDirectory();
    assertThat(section()).contains("last worked");
  }

  @Test
  void aFailureIsShownWithItsCauseAndTriedAgain() throws IOException {
    Files.delete(elsewhere);
    server.app().jobs().run();
    assertThat(section()).contains("command failed", "status 1", "cp:");

    Files.createDirectory(elsewhere);
    server.pass(Duration.ofHours(1));
    server.app().jobs().run();

    assertThat(section()).contains("at 20:00 UTC").doesNotContain("failed");
    assertThat(elsewhere.resolve(newest().name())).exists();
  }

  /**
   * On a disk that is wiped, the backup from before an upgrade may not last until the first chores.
   */
  @Test
  void aBackupThatIsWaitingIsCopiedAsSoonAsTheServerStarts() {
    Backup backup = server.app().database().backups().make();

    server.restart();

    Await.until("the copy", () -> section().contains("last worked"));
    assertThat(elsewhere.resolve(backup.name())).exists();
  }

  private Backup newest() {
    return server.app().database().backups().list().get(0);
  }

  private String section() {
    return admin.get("/admin").html().select("#backups").text();
  }
}
