package rushlight.endure;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rushlight.storage.Database;
import rushlight.testing.Await;

/** The data folder is made immutable during play, which takes root. */
class ReadOnlyDisk {
  @TempDir Path folder;

  @Test
  void playGoesOnOnceTheFolderCanBeWrittenAgain() throws Exception {
    List<Purse> purses;
    try (var server = new Hosted(folder)) {
      purses = Stream.generate(() -> new Purse(server)).limit(4).toList();
      for (int round = 0; round < 3; round++) {
        try (var load = new Load(purses, Duration.ZERO)) {
          load.await(100);
          chattr("+i");
          Await.until("the health check to fail", () -> health(server) == 503);
          Thread.sleep(2000);
        } finally {
          chattr("-i");
        }
        Await.until("the health check to pass", () -> health(server) == 200);
        assertThat(purses).allMatch(purse -> purse.pay().status() == 204);
      }
      System.out.println("The server's log: " + String.join("\n", server.jar().stop()));
    }
    try (var database = new Database(folder)) {
      int stored = purses.stream().mapToInt(purse -> purse.audit(database)).sum();
      System.out.printf(
          "read-only 3 times: %d acknowledged, %d stored%n", Load.acknowledged(purses), stored);
    }
  }

  private static int health(Hosted server) {
    return server.admin.get("/healthz").status();
  }

  private void chattr(String change) throws IOException, InterruptedException {
    var command =
        new ProcessBuilder(
            "chattr", change, folder.toString(), folder.resolve("rushlight.mv.db").toString());
    assertThat(command.inheritIO().start().waitFor()).as("chattr's status").isZero();
  }
}
