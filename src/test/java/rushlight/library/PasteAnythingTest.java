package rushlight.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import rushlight.library.read.text.Limit;
import rushlight.testing.Reply;

class PasteAnythingTest extends LibraryTable {
  private static final String WEATHER = "d4 Squalls\n1-2 Drizzle\n3 Fog\n4 Hail";

  @Override
  protected Map<String, String> settings() {
    return Map.of("RATE_FACTOR", "1");
  }

  @Test
  void aPreviewPointsAtWhatItDoubtsAndStoresNothing() {
    Element preview =
        post("preview", HAG + "\n\nOx: 12 STR, 9 DEX\nYak: AC 5 [14], HD 2, ML 14", "").html();

    assertThat(preview.select(".verdict b").text()).isEqualTo("Read 2 monsters");
    assertThat(preview.select("[data-line]").eachAttr("data-line")).containsExactly("3", "4");
    assertThat(search("mire")).isEmpty();
  }

  @Test
  void anUnmarkedArmourClassIsAskedAboutOnceWithItsEffect() {
    String text = APE + "\n" + APE.replace("Bog", "Fen");

    assertThat(post("preview", text, "").html().select(".ac small").eachText())
        .containsExactly("Bog ape, AC 5 → Armour 2", "Bog ape, AC 5 → Armour 0");
    assertThat(post("keep", text, "").status()).isEqualTo(400);
    post("keep", text, "ASCENDING");
    assertThat(figure(search("fen ape").first(), "Armour")).isEqualTo("0");
  }

  @Test
  void keepingAgainAddsNothingAndANamesakeReplacesNobody() {
    keep(HAG);
    keep(HAG + "\n" + HAG.replace("6 HP", "9 HP"));

    assertThat(search("mire").select("h3").eachText()).containsExactly("Mire hag", "Mire hag (2)");
  }

  @Test
  void tablesInThePasteGoToTheCampaign() {
    keep(HAG + "\n\n" + WEATHER);

    assertThat(referee.get(campaign + "/prep").html().select("#prep").text()).contains("Squalls");
    assertThat(post("preview", WEATHER, "").html().text()).contains("will replace your table");
  }

  @Test
  void aTableThatIsRefusedKeepsTheMonstersOutToo() {
    Reply refused = post("keep", HAG + "\n\nd2 Echo\n1. [Echo]\n2. [Echo]", "");

    assertThat(refused.status()).isEqualTo(409);
    assertThat(search("mire")).isEmpty();
  }

  @Test
  void aPasteThatWouldOverfillTheBestiaryKeepsNothing() {
    String horde =
        IntStream.rangeClosed(0, MonsterStore.MOST)
            .mapToObj(i -> "Zed" + i + "x: 3 HP, 9 STR")
            .collect(Collectors.joining("\n"));

    assertThat(post("keep", horde, "").body()).contains("5,000 monsters");
    assertThat(search("zed")).isEmpty();
  }

  @Test
  void pastesAreLimitedInLengthAndRate() {
    String longest = "x".repeat(Limit.SIZE.most());
    assertThat(post("preview", longest + "x", "").problem()).contains("500,000 characters");

    assertThat(IntStream.range(0, 12).mapToObj(i -> post("preview", longest, "").problem()))
        .anyMatch(problem -> problem.contains("a lot of pasting"));
  }
}
