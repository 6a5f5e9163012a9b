package rushlight.stored;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Properties;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rushlight.Config;
import rushlight.storage.Restore;
import rushlight.testing.Server;
import rushlight.testing.Stores;
import rushlight.testing.Visitor;

/** The sign-ins, cookies and links that the first release gave out still work. */
class StoredSignInsTest {
  private static final Path STORED = Path.of("src/test/resources/stored/sign-ins-1");

  private final Properties keys = new Properties();
  @AutoClose private Server server;
  private String campaign;

  @BeforeEach
  void restore(@TempDir Path data) throws IOException {
    try (var in = Files.newBufferedReader(STORED.resolve("keys.properties"))) {
      keys.load(in);
    }
    campaign = keys.getProperty("campaign");
    new Restore(STORED.resolve("backup.jsonl.gz"), InstantSource.system())
        .into(Config.from(Stores.settings(data)).store());
    server = new Server(data);
    server.pass(Duration.between(server.now(), Instant.parse(keys.getProperty("madeAt"))));
  }

  @Test
  void everyCookieHasItsSeatAndASeatThatWasOutOfReachIsBack() {
    assertThat(browser("referee").get(campaign + "/delete").status()).isEqualTo(200);
    assertThat(browser("guest").get("/").body()).contains("playing as Ash");
    assertThat(browser("playerWhoJoinedTwice").get("/").body())
        .contains("playing as Bran", "Switch to Bran again");
  }

  @Test
  void theRefereesTabletIsListedAndANewPasswordEndsIt() {
    var referee = browser("referee");
    var tablet = browser("refereesTablet");
    assertThat(tablet.get(campaign + "/invite").status()).isEqualTo(200);
    assertThat(referee.get("/account").body()).contains("Linked to your seat in The Sunken Abbey");

    referee.post("/account/password", "current", Server.PASSWORD, "password", "a new lamp");

    assertThat(tablet.get(campaign).status()).isEqualTo(403);
  }

  @Test
  void everyLinkDoesWhatItsMakerWasTold() {
    assertThat(open("refereesLink")).isEqualTo(campaign);
    assertThat(browser("referee").get(campaign + "/delete").status()).isEqualTo(200);
    assertThat(open("guestsLink")).isEqualTo(campaign);
    assertThat(browser("guest").get(campaign).problem()).startsWith("Your seat has moved");
    assertThat(open("invite", "name", "Dunn")).isEqualTo(campaign);
    assertThat(open("invitation", "name", "Cass", "password", Server.PASSWORD)).isEqualTo("/");
  }

  private Visitor browser(String whose) {
    return new Visitor(server.url(), keys.getProperty(whose));
  }

  private String open(String link, String... fields) {
    return server.visitor().submit(keys.getProperty(link), fields).location();
  }
}
