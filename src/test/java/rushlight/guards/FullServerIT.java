package rushlight.guards;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rushlight.rulesets.Rulesets;
import rushlight.testing.Jar;
import rushlight.testing.Patience;
import rushlight.testing.Server;
import rushlight.testing.Socket;
import rushlight.testing.Visitor;

/** The packaged server, with a heap so small that some dozens of tables fill it. */
class FullServerIT {
  private static final int TRY_AGAIN_LATER = 1013;

  @Test
  void aFullServerTurnsNewTablesAwayWhileTheOthersPlayOn(@TempDir Path folder) throws Exception {
    var settings = Map.of("PORT", "0", "DATA_DIR", folder.toString(), "_JAVA_OPTIONS", "-Xmx64m");
    try (var jar = new Jar(settings)) {
      var referee = new Visitor(jar.printed("Rushlight is at "));
      referee.submit(
          URI.create(jar.printed("setup: ")).getPath(),
          "name",
          "Referee",
          "password",
          Server.PASSWORD);
      String first = campaign(referee);
      Socket playing = referee.socket(first + "/live");
      Socket leaving = referee.socket(campaign(referee) + "/live");
      List<Socket> others = new ArrayList<>();
      String last;
      do {
        last = campaign(referee);
        others.add(referee.socket(last + "/live"));
      } while (others.size() < 200 && isLetIn(others.get(others.size() - 1)));

      assertThat(others).hasSizeBetween(50, 199);
      assertThat(others.get(others.size() - 1).closeCode()).isEqualTo(TRY_AGAIN_LATER);
      playing.next();
      referee.say(first, "Still here");
      assertThat(playing.next()).contains("Still here");

      leaving.close();
      String turnedAway = last + "/live";
      Patience.until("room for one more", () -> isLetIn(referee.socket(turnedAway)));
    }
  }

  private static String campaign(Visitor referee) {
    return referee.post("/", "name", "Abbey", "ruleset", Rulesets.ALL.get(0).id()).location();
  }

  private static boolean isLetIn(Socket socket) {
    Patience.until("a page or a refusal", () -> !socket.isOpen() || !socket.received().isEmpty());
    return socket.isOpen();
  }
}
