package rushlight.endure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import rushlight.storage.DataFolder;
import rushlight.storage.Database;
import rushlight.testing.Reply;
import rushlight.web.Problem;

/** bin/endure mounts a small disk for these, and names it in {@code -Ddisk}. */
class FullDisk {
  private final Path disk =
      Path.of(Objects.requireNonNull(System.getProperty("disk"), "Run this through bin/endure."));
  private final Path folder = disk.resolve("data");
  private final Path ballast = disk.resolve("ballast");

  @AfterEach
  void clear() throws IOException {
    DataFolder.erase(folder);
    Files.deleteIfExists(ballast);
  }

  @Test
  void actionsAreRefusedInWordsWhilePagesStillLoadAndThenPlayGoesOn() throws Exception {
    List<Purse> purses;
    try (var server = new Hosted(folder)) {
      purses = Stream.generate(() -> new Purse(server)).limit(4).toList();
      for (int round = 0; round < 5; round++) {
        try (var load = new Load(purses, Duration.ZERO)) {
          load.await(200);
          fillLeaving(0);
        }
        fillLeaving(0);
        for (Purse purse : purses) {
          assertThat(purse.pay())
              .extracting(Reply::status, reply -> reply.body().contains("disk is full"))
              .containsExactly(507, true);
          assertThat(server.admin.get(purse.campaign).status()).isEqualTo(200);
        }
        assertThat(server.admin.post("/admin/backups").body()).contains("No space left");
        Files.delete(ballast);
        assertThat(purses).allMatch(purse -> purse.pay().status() == 204);
      }
      System.out.println("The server's log: " + String.join("\n", server.jar().stop()));
    }
    try (var database = new Database(folder)) {
      int stored = purses.stream().mapToInt(purse -> purse.audit(database)).sum();
      System.out.printf(
          "filled 5 times: %d acknowledged, %d stored%n", Load.acknowledged(purses), stored);
    }
  }

  @Test
  void aWriteThatRunsOutOfRoomHalfWayIsRefusedAndTheDatabaseReopensItself() throws IOException {
    var boulder = new byte[12_000_000];
    new Random(1).nextBytes(boulder);
    try (var database = new Database(folder)) {
      database.write(handle -> handle.execute("create table stone (data bytea)"));
      for (int round = 1; round <= 5; round++) {
        for (int pebble = 0; pebble < 200; pebble++) {
          database.write(handle -> handle.execute("insert into stone values (?)", new byte[100]));
        }
        fillLeaving(5_000_000);
        assertThatThrownBy(
                () ->
                    database.write(
                        handle -> handle.execute("insert into stone values (?)", boulder)))
            .isInstanceOf(Problem.class)
            .hasMessageContaining("disk may be full");
        Files.delete(ballast);
        assertThat(stones(database)).isEqualTo(200 * round);
      }
    }
    try (var database = new Database(folder)) {
      assertThat(stones(database)).isEqualTo(1000);
    }
  }

  private static int stones(Database database) {
    return database.read(
        handle -> handle.select("select count(*) from stone").mapTo(int.class).one());
  }

  private void fillLeaving(long bytes) throws IOException {
    var block = new byte[64 * 1024];
    try (var out =
        Files.newOutputStream(ballast, StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
      while (disk.toFile().getUsableSpace() > bytes) {
        out.write(block);
      }
    } catch (IOException e) {
      assertThat(e).hasMessageContaining("No space left");
    }
  }
}
