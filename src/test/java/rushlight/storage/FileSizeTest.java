package rushlight.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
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
  void theFileComesBackDownAndACrashAtAnyStepOfThatLosesNothing(@TempDir Path copy)
      throws IOException {
    try (var connections = new Connections(new H2(folder));
        var handle = connections.jdbi.open()) {
      Migrations.run(connections, Migrations.LATEST);
      handle.execute("create table note (id int primary key, text varchar)");
      for (int id = 0; id < 300; id++) {
        handle.execute(
            "insert into note select ? * 20 + x, repeat('x', 4000) from system_range(0, 19)", id);
      }
      handle.execute("delete from note where mod(id, 20) > 0");
      assertThat(connections.engine.bytes(handle)).isGreaterThan(24 * MB);

      for (int step = 0; step < 8; step++) {
        connections.engine.tidy();
        assertThat(notesAfterCrash(copy)).isEqualTo(300);
      }

      assertThat(connections.engine.bytes(handle)).isLessThan(12 * MB);
    }
  }

  private int notesAfterCrash(Path copy) throws IOException {
    Files.copy(
        folder.resolve(H2File.NAME),
        copy.resolve(H2File.NAME),
        StandardCopyOption.REPLACE_EXISTING);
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
