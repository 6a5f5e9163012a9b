package rushlight.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import io.javalin.config.RoutesConfig;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.HdrHistogram.ConcurrentHistogram;
import org.HdrHistogram.Histogram;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rushlight.testing.Bulk;
import rushlight.testing.SeatedTable;

/** A benchmark, run by name: the processor time of a search, which a busy machine hardly moves. */
class Searches extends SeatedTable {
  private static final int REQUESTS = 200;

  private final Histogram micros = new ConcurrentHistogram(3);

  @Override
  protected void addRoutes(RoutesConfig routes) {
    routes.before(ctx -> ctx.attribute("began", used()));
    routes.after(ctx -> micros.recordValue(used() - ctx.<Long>attribute("began")));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 10})
  void timeSearchesAtTheUsualSizeAndTenTimesIt(int times, @TempDir Path folder) throws IOException {
    byte[] file = Files.readAllBytes(Bulk.campaign(folder, 10_000 * times));
    String at = referee.upload("/import", file).body().split("/files")[0];
    Bulk.keepMonsters(referee, at, 300 * times);
    String night =
        referee.get(at + "/journal").html().expectFirst("#nights .writing a").attr("href");

    System.out.printf("%,d entries and %,d monsters%n", 10_000 * times, 300 * times);
    time(at + "/journal/search?q=", List.of("e", "goblin", "secret", "hp+3", "wyvern"));
    time(at + "/bestiary/search?name=", List.of("", "g", "drag", "fen", "eel+1", "ape+2", "zz"));
    time(at + "/bestiary/names?foes=", List.of("g", "drag", "fen", "eel+1", "zz"));
    time(night, List.of(""));
  }

  private void time(String path, List<String> typed) {
    for (String run : List.of("first " + REQUESTS, "next " + REQUESTS)) {
      micros.reset();
      for (int n = 0; n < REQUESTS; n++) {
        assertThat(referee.get(path + typed.get(n % typed.size())).status()).isEqualTo(200);
      }
      System.out.printf(
          "  %s, %s: p50 %.1f ms, p99 %.1f ms, worst %.0f ms%n",
          path.replaceFirst("/c/\\w+", ""),
          run,
          micros.getValueAtPercentile(50) / 1e3,
          micros.getValueAtPercentile(99) / 1e3,
          micros.getMaxValue() / 1e3);
    }
  }

  private static long used() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1000;
  }
}
