package rushlight.endure;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rushlight.storage.Database;

class Kills {
  private static final int KILLS = Integer.getInteger("kills", 100);

  /** A server that lives for seconds gains nothing from the optimising compiler. */
  private static final Map<String, String> QUICK_START =
      Map.of("JAVA_TOOL_OPTIONS", System.getProperty("flags", "-XX:TieredStopAtLevel=1"));

  @TempDir Path folder;

  @Test
  void noKillLosesAnAcknowledgedActionOrLeavesHalfOfOne() throws Exception {
    var random = new Random(1);
    List<Purse> purses;
    try (var server = new Hosted(folder, QUICK_START)) {
      purses = Stream.generate(() -> new Purse(server)).limit(4).toList();
      // H2 keeps old space for 64 commits, so after this every write lands on reused space.
      try (var load = new Load(purses, Duration.ZERO)) {
        load.await(500);
      }
      for (int kill = 1; kill <= KILLS; kill++) {
        try (var load = new Load(purses, Duration.ZERO)) {
          load.await(10 + random.nextInt(80));
          server.jar().kill();
        }
        System.out.printf(
            "kill %d: %d acknowledged, file %.1f MB%n",
            kill, Load.acknowledged(purses), server.fileMegabytes());
        server.start();
      }
    }
    try (var database = new Database(folder)) {
      int stored = purses.stream().mapToInt(purse -> purse.audit(database)).sum();
      System.out.printf(
          "%d kills: %d acknowledged, %d stored, none lost or half made%n",
          KILLS, Load.acknowledged(purses), stored);
    }
  }
}
