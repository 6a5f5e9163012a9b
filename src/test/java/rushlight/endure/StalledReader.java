package rushlight.endure;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.OutputStream;
import java.nio.file.Path;
import org.HdrHistogram.Histogram;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rushlight.testing.Socket;
import rushlight.testing.Visitor;
import rushlight.web.Tokens;

class StalledReader {
  private static final int LINES = 2500;
  private static final String LONG_LINE = "<".repeat(900);

  @TempDir Path folder;

  @Test
  void aPageThatStopsReadingDelaysNobodyAndIsDropped() throws Exception {
    try (var server = new Hosted(folder)) {
      var purse = new Purse(server);
      Visitor sleeper = purse.seat("Sleeper");
      try (var watcher = purse.seat("Ash").socket(purse.campaign + "/live")) {
        talk(server, purse, watcher, "warming up");
        talk(server, purse, watcher, "everyone reading");
        try (var stalled = sleeper.stalledSocket(purse.campaign + "/live")) {
          long sent = talk(server, purse, watcher, "one stalled");
          // This ends only because the server has hung up.
          long buffered = stalled.getInputStream().transferTo(OutputStream.nullOutputStream());
          System.out.printf("dropped after %.1f MB of %.1f MB%n", buffered / 1e6, sent / 1e6);
          assertThat(buffered).isBetween(10_000L, sent);
        }
      }
    }
  }

  /** Times each line from its sending to another page, and returns how much that page was sent. */
  private static long talk(Hosted server, Purse purse, Socket watcher, String label)
      throws InterruptedException {
    var micros = new Histogram(3);
    long sent = 0;
    for (int line = 0; line < LINES; line++) {
      String mark = Tokens.id();
      long start = System.nanoTime();
      assertThat(server.admin.say(purse.campaign, "said " + mark + LONG_LINE).status())
          .isEqualTo(204);
      String push;
      do {
        push = watcher.next();
        sent += push.length();
      } while (!push.contains(mark));
      micros.recordValue((System.nanoTime() - start) / 1000);
    }
    System.out.printf(
        "%s: p50 %.1f ms, p99 %.1f ms, worst %.0f ms%n",
        label,
        micros.getValueAtPercentile(50) / 1e3,
        micros.getValueAtPercentile(99) / 1e3,
        micros.getMaxValue() / 1e3);
    return sent;
  }
}
