package rushlight.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.jdbi.v3.core.Handle;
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
      throws InterruptedException {
    try (var database = new Database(folder)) {
      database.write(handle -> handle.execute("create table note (text varchar)"));
      database.write(
          handle ->
              handle.execute(
                  "insert into note select repeat('x', 10000) from system_range(1, 2000)"));
      // Shrinking may begin as soon as this write is over.
      long swollen = database.write(handle -> sizeAfter(handle, "delete from note"));
      assertThat(swollen).isGreaterThan(40 * MB);

      int notes = 0;
      while (database.diskUse().database() > 12 * MB) {
        // A read at the wrong moment puts off the last step for a minute.
        assertThat(++notes).as("tenths of a second spent waiting").isLessThan(2000);
        database.write(handle -> handle.execute("insert into note values (repeat('x', 4000))"));
        Thread.sleep(100);
      }

      database.write(handle -> handle.execute("insert into note values (repeat('x', 4000))"));
      assertThat(notesAfterCrash(database, copy)).isEqualTo(notes + 1);
    }
  }

  private long sizeAfter(Handle handle, String statement) {
    handle.execute(statement);
    return folder.resolve(H2File.NAME).toFile().length();
  }

  private int notesAfterCrash(Database live, Path copy) {
    try (var database = Crash.recover(live, folder, copy)) {
      return database.read(
          handle ->
              handle
                  .select("select count(*) from note where length(text) = 4000")
                  .mapTo(int.class)
                  .one());
    }
  }
}
