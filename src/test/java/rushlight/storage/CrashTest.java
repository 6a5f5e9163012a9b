package rushlight.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CrashTest {
  private static final int CRASHES = 25;

  @TempDir Path folder;
  int acknowledged;

  @Test
  void everyAcknowledgedWriteSurvivesACrashOnceFileSpaceIsReused() throws Exception {
    Path live = folder.resolve("live");
    try (var database = new Database(live)) {
      database.write(
          handle -> handle.execute("create table note (id int primary key, text varchar)"));
      while (acknowledged < 4 * H2File.VERSIONS_KEPT) {
        commit(database);
      }
      for (int crash = 0; crash < CRASHES; crash++) {
        commit(database);
        assertThat(notesAfterCrash(database, live, crash))
            .as("crash %d", crash)
            .isEqualTo(acknowledged);
      }
    }
  }

  private void commit(Database database) {
    database.write(
        handle -> handle.execute("insert into note values (?, ?)", acknowledged, "x".repeat(200)));
    acknowledged++;
  }

  private int notesAfterCrash(Database running, Path live, int crash) throws IOException {
    Path copy = Files.createDirectory(folder.resolve("crash-" + crash));
    try (var database = Crash.recover(running, live, copy)) {
      return database.read(
          handle -> handle.select("select count(*) from note").mapTo(int.class).one());
    }
  }
}
