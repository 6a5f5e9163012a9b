package rushlight.account;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rushlight.testing.Server;

class SetupTest {
  @AutoClose Server server;
  String link;

  @BeforeEach
  void start(@TempDir Path folder) {
    server = new Server(folder);
    link = server.app().setupPath().orElseThrow();
  }

  @Test
  void theLinkMakesTheAdminAndSignsThemInOnce() {
    var late = server.visitor();
    late.get(link);
    assertThat(server.admin().get("/").body()).contains("Signed in as Morwen");
    assertThat(late.post(link, "name", "Usurper", "password", Server.PASSWORD).status())
        .isEqualTo(410);
    server.restart();
    assertThat(server.app().setupPath()).isEmpty();
  }

  @Test
  void theFirstVisitorCannotBecomeAdminWithoutTheLink() {
    var visitor = server.visitor();
    assertThat(visitor.get("/sign-in").body()).contains("setup").doesNotContain(link);
    assertThat(
            visitor.post("/setup/guess", "name", "Usurper", "password", Server.PASSWORD).status())
        .isEqualTo(410);
    assertThat(server.app().accounts().isEmpty()).isTrue();
  }

  @Test
  void aShortPasswordIsRefusedAndTheNameIsKept() {
    var reply = server.visitor().submit(link, "name", "Morwen", "password", "zq.x");
    assertThat(reply.problem()).contains("8 to 200 characters");
    assertThat(reply.html().select("input[name=name]").val()).isEqualTo("Morwen");
    assertThat(reply.body()).doesNotContain("zq.x");
    assertThat(server.app().setupPath()).contains(link);
  }

  @Test
  void theLinkExpires() {
    server.pass(Duration.ofHours(25));
    assertThat(server.visitor().get(link).status()).isEqualTo(410);
  }
}
