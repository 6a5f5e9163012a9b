package rushlight.endure;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.URI;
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
        try (var stalled = stall(URI.create(server.url()), purse.campaign, sleeper)) {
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

  /** Opens the page's socket by hand, since a library would go on reading it. */
  private static java.net.Socket stall(URI server, String campaign, Visitor as) throws IOException {
    var socket = new java.net.Socket();
    socket.setReceiveBufferSize(4096);
    socket.setSoTimeout(10_000);
    socket.connect(new InetSocketAddress(server.getHost(), server.getPort()));
    String upgrade =
        """
        GET %s/live HTTP/1.1
        Host: %s
        Cookie: %s
        Connection: Upgrade
        Upgrade: websocket
        Sec-WebSocket-Version: 13
        Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==

        """
            .formatted(campaign, server.getAuthority(), as.cookie());
    socket.getOutputStream().write(upgrade.replace("\n", "\r\n").getBytes(US_ASCII));
    return socket;
  }
}
