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
import rushlight.testing.Await;
import rushlight.testing.Jar;
import rushlight.testing.Server;
import rushlight.testing.Socket;
import rushlight.testing.Visitor;

/** The packaged server, with a heap so small that some dozens of tables fill it. */
class FullServerIT {
  private static final int TRY_AGAIN_LATER = 1013;

  @Test
  void aFullServerTurnsNewTablesAwayWhileTheOthersPlayOn(@TempDir Path folder) throws Exception {
    try (var jar = small(folder)) {
      Visitor referee = admin(jar, jar.printed("Rushlight is at "));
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
      Await.until("room for one more", () -> isLetIn(referee.socket(turnedAway)));
    }
  }

  @Test
  void oneRefereeCannotTakeAllTheRoom(@TempDir Path folder) throws Exception {
    try (var jar = small(folder)) {
      String url = jar.printed("Rushlight is at ");
      Visitor admin = admin(jar, url);
      var bran = new Visitor(url);
      String invitation = admin.post("/admin/invitations", "name", "Bran").sharedPath();
      bran.submit(invitation, "name", "Bran", "password", Server.PASSWORD).location();
      List<Socket> open = new ArrayList<>();
      do {
        open.add(bran.socket(campaign(bran) + "/live"));
      } while (isLetIn(open.get(open.size() - 1)));

      assertThat(isLetIn(admin.socket(campaign(admin) + "/live"))).isTrue();
    }
  }

  private static Jar small(Path folder) throws Exception {
    return new Jar(Map.of("PORT", "0", "DATA_DIR", folder.toString(), "_JAVA_OPTIONS", "-Xmx64m"));
  }

  private static Visitor admin(Jar jar, String url) throws Exception {
    var admin = new Visitor(url);
    String setup = URI.create(jar.printed("setup: ")).getPath();
    admin.submit(setup, "name", "Referee", "password", Server.PASSWORD);
    return admin;
  }

  private static String campaign(Visitor referee) {
    return referee.post("/", "name", "Abbey", "ruleset", Rulesets.ALL.get(0).id()).location();
  }

  private static boolean isLetIn(Socket socket) {
    Await.until("a page or a refusal", () -> !socket.isOpen() || !socket.received().isEmpty());
    return socket.isOpen();
  }
}
