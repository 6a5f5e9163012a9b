package rushlight.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import rushlight.testing.Await;
import rushlight.testing.FaultyProxy;
import rushlight.testing.SeatedTable;
import rushlight.testing.Socket;

class HeartbeatTest extends SeatedTable {
  @Test
  void aSocketThatFallsSilentIsDroppedWithinSixteenSeconds() throws Exception {
    try (var proxy = new FaultyProxy(server);
        Socket silent = player.at(proxy.url()).socket(campaign + "/live")) {
      silent.next();
      proxy.stallOpenConnections();
      assertThat(online()).isEqualTo(1);

      for (int check = 0; check < 4; check++) {
        passFourSeconds();
      }

      Await.until("the seat is shown as away", () -> online() == 0);
    }
  }

  @Test
  void aSocketThatAnswersIsKeptAndHasItsOwnPingsAnswered() throws InterruptedException {
    try (Socket socket = player.socket(campaign + "/live")) {
      socket.next();
      for (int check = 0; check < 10; check++) {
        passFourSeconds();
        socket.offer("ping");
        assertThat(socket.next()).isEmpty();
      }
      assertThat(online()).isEqualTo(1);
    }
  }

  private void passFourSeconds() {
    server.pass(Duration.ofSeconds(4));
    server.app().heartbeat().check();
  }

  private int online() {
    return server.app().campaigns().of(seats().get(0)).openPages().context().online().size();
  }
}
