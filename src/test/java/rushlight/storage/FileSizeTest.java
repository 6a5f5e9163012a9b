package rushlight.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rushlight.web.Tokens;

class FileSizeTest {
  private static final long MB = 1024 * 1024;

  @TempDir Path folder;

  @Test
  void aFloodOfWritesDoesNotSwellTheFile() {
    try (var database = new Database(folder)) {
      database.write(
          handle -> handle.execute("create table note (id varchar primary key, text varchar)"));
      for (int note = 0; note < 2000; note++) {
        database.write(
            handle ->
                handle.execute("insert into note values (?, ?)", Tokens.id(), "x".repeat(300)));
        assertThat(folder.resolve(H2File.NAME).toFile().length()).isLessThan(16 * MB);
      }
    }
  }

  @Test
  void afterALargeDeletionTheFileComesBackDownWhileReadsAndWritesGoOn(@TempDir Path copy)
      throws IOException, InterruptedException {
    try (var database = new Database(folder)) {
      database.write(handle -> handle.execute("create table note (text varchar)"));
      database.write(
          handle ->
              handle.execute(
                  "insert into note select repeat('x', 10000) from system_range(1, 2000)"));
      database.write(handle -> handle.execute("delete from note"));
      assertThat(database.diskUse().database()).isGreaterThan(40 * MB);

      int notes = 0;
      while (database.diskUse().database() > 12 * MB) {
        assertThat(++notes).as("tenths of a second spent waiting").isLessThan(600);
        database.write(handle -> handle.execute("insert into note values (repeat('x', 4000))"));
        Thread.sleep(100);
      }

      database.write(handle -> handle.execute("insert into note values (repeat('x', 4000))"));
      assertThat(notesAfterCrash(copy)).isEqualTo(notes + 1);
    }
  }

  private int notesAfterCrash(Path copy) throws IOException {
    Files.copy(folder.resolve(H2File.NAME), copy.resolve(H2File.NAME));
    try (var database = new Database(copy)) {
      return database.read(
          handle ->
              handle
                  .select("select count(*) from note where length(text) = 4000")
                  .mapTo(int.class)
                  .one());
    }
  }
}
