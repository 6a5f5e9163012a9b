package rushlight.guards;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rushlight.testing.Await;
import rushlight.testing.Server;
import rushlight.testing.Visitor;
import rushlight.web.Routes;

class ReplyLimitsTest {
  @Test
  void largeRepliesThatNobodyReadsAreBoundedAndSmallOnesStillGo(@TempDir Path folder)
      throws IOException {
    byte[] page = new byte[20_000_000];
    Routes large = routes -> routes.get("/c/{campaign}/large", ctx -> ctx.result(page));
    try (var server = new Server(folder, large)) {
      Visitor referee = server.admin();
      String campaign = server.campaign(referee, "The Sunken Abbey");

      try (var slow = new Socket()) {
        slow.setReceiveBufferSize(4096);
        slow.connect(new InetSocketAddress("127.0.0.1", server.app().port()));
        String request = "GET %s/large HTTP/1.1\r\nHost: here\r\nCookie: %s\r\n\r\n";
        slow.getOutputStream().write(request.formatted(campaign, referee.cookie()).getBytes(UTF_8));
        assertThat(slow.getInputStream().readNBytes(12)).asString(UTF_8).isEqualTo("HTTP/1.1 200");

        assertThat(referee.get(campaign + "/large").html().text()).contains("busy sending");
        assertThat(referee.get(campaign).status()).isEqualTo(200);
      }

      Await.until("room again", () -> referee.get(campaign + "/large").status() == 200);
    }
  }
}
