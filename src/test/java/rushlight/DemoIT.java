package rushlight;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rushlight.testing.Jar;
import rushlight.testing.Visitor;

class DemoIT {
  @Test
  void theDemoSeatsARefereeAndAPlayerInAFightWithOneFoeHidden() throws IOException {
    try (var demo = new Jar(Map.of("PORT", "0"), "demo", "--ruleset", "hosr")) {
      Document referee = follow(demo.printed("referee: "));
      Document player = follow(demo.printed("player: "));
      Document guest = follow(demo.printed("invite: "), "name", "Ash");

      assertThat(referee.select(".card")).hasSize(6);
      assertThat(referee.select(".fighter")).hasSize(12);
      assertThat(referee.select("#fight").text()).contains("Round 1", "Lurker");
      assertThat(player.select(".fighter")).hasSize(11);
      assertThat(player.select("#mine .sheet")).hasSize(1);
      assertThat(player.select(".entry").size()).isGreaterThanOrEqualTo(50);
      assertThat(player.html() + guest.html()).doesNotContain("Lurker");
      assertThat(guest.select("#mine").text()).contains("Roll a character");
      assertThat(demo.stop()).isEmpty();
    }
  }

  @Test
  void theDemoRefusesAFolderThatHoldsData(@TempDir Path folder) throws IOException {
    Path kept = Files.writeString(folder.resolve("notes.txt"), "mine");
    try (var demo = new Jar(Map.of("PORT", "0", "DATA_DIR", folder.toString()), "demo")) {
      assertThat(demo.failure()).singleElement().asString().contains("already holds data");
    }
    assertThat(folder.toFile().listFiles()).containsExactly(kept.toFile());
  }

  @Test
  void theDemoOfAnUnknownRulesetNamesThoseThatThereAre() throws IOException {
    try (var demo = new Jar(Map.of("PORT", "0"), "demo", "--ruleset", "chess")) {
      assertThat(demo.failure()).singleElement().asString().contains("chess", "hosr");
    }
  }

  private static Document follow(String link, String... fields) {
    URI address = URI.create(link);
    var visitor = new Visitor("http://" + address.getAuthority());
    return visitor.get(visitor.submit(address.getPath(), fields).location()).html();
  }
}
