package rushlight.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rushlight.testing.Server;

class RestoreMessagesTest {
  @TempDir Path folder;

  @Test
  void anEmptyFileIsCalledEmpty() throws IOException {
    assertRefused(Files.createFile(folder.resolve("empty.gz")), "it is empty or cut short");
  }

  @Test
  void anExportIsNotMistakenForABackup() throws IOException {
    Path export = Files.writeString(folder.resolve("abbey.json"), "{\"rushlight\": 1}");

    assertRefused(export, "it is damaged, or is not a backup");
  }

  @Test
  void aBackupThatABrowserUnpackedAsItDownloadedIsRestored() throws IOException {
    Path backup;
    try (var server = new Server(folder.resolve("old"))) {
      server.admin();
      backup = server.app().database().backups().make().file();
    }
    Path unpacked = folder.resolve("backup.jsonl");
    try (var in = new GZIPInputStream(Files.newInputStream(backup))) {
      Files.copy(in, unpacked);
    }
    var store = new Store(folder.resolve("data"), null);
    new Restore(unpacked, InstantSource.system()).into(store);

    assertThat(Contents.of(store)).isEqualTo(Contents.of(backup));
  }

  @Test
  void norIsSomeOtherGzippedFile() throws IOException {
    Path dump = folder.resolve("dump.sql.gz");
    try (var out = new GZIPOutputStream(Files.newOutputStream(dump))) {
      out.write("create table rats;".getBytes(StandardCharsets.UTF_8));
    }

    assertRefused(dump, "it is damaged, or is not a backup");
  }

  private void assertRefused(Path file, String why) {
    var store = new Store(folder.resolve("data"), null);
    assertThatThrownBy(() -> new Restore(file, InstantSource.system()).into(store))
        .hasMessage("Cannot restore %s (%s). Nothing was replaced.", file, why);
  }
}
