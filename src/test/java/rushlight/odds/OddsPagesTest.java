package rushlight.odds;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Map;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import rushlight.engine.run.Game;
import rushlight.testing.Await;
import rushlight.testing.Reply;
import rushlight.testing.SeatClient;
import rushlight.testing.SeatedTable;

class OddsPagesTest extends SeatedTable {
  private SeatClient morwen;
  private SeatClient ash;

  @Override
  protected Map<String, String> settings() {
    return Map.of("RATE_FACTOR", "1");
  }

  @BeforeEach
  void makeThorn() {
    morwen = new SeatClient(referee, campaign);
    ash = new SeatClient(player, campaign).character("Thorn", 6);
    morwen.edit("Thorn", "Maximum Vigor", 12).edit("Thorn", "Vigor", 12);
  }

  private static String onTheButton(SeatClient patron) {
    return patron
        .sheet("Thorn")
        .expectFirst("[aria-label=Vigor] [data-chance]")
        .attr("data-chance");
  }

  private String prepare(String foes) {
    morwen.does("do/encounter.prepare/encounters", "foes", foes);
    return referee.get(campaign + "/forecast").html().expectFirst("form.terms").attr("action");
  }

  private Element finished(String forecast) {
    String progress = forecast.replace("?", "/progress?");
    return Await.until(
        "the forecast to end",
        () -> {
          // Looking counts towards the seat's limit.
          server.pass(Duration.ofSeconds(1));
          return referee.get(progress).html().selectFirst("#outlook:not([hx-get])");
        });
  }

  @Test
  void aSavesButtonFollowsTheScoreAndItsFormTheAdvantage() {
    String odds =
        ash.sheet("Thorn").expectFirst("[aria-label=Vigor] [data-odds]").attr("data-odds");
    assertThat(onTheButton(ash)).isEqualTo("60%");
    assertThat(player.get(odds + "&edge=UP").body()).isEqualTo("84% to pass");

    morwen.edit("Thorn", "Vigor", 5);

    assertThat(onTheButton(ash)).isEqualTo("25%");
  }

  @Test
  void aSecretCurseShowsOnlyInTheRefereesOdds() {
    String odds =
        ash.sheet("Thorn").expectFirst("[aria-label=Vigor] [data-odds]").attr("data-odds");
    morwen.press(
        morwen.sheet("Thorn"),
        "Condition",
        "name",
        "Hexed",
        "secret",
        "true",
        "effect",
        "SAVES_WORSE");

    assertThat(onTheButton(morwen)).isEqualTo("36%");
    assertThat(onTheButton(ash)).isEqualTo("60%");
    assertThat(player.get(odds).body()).isEqualTo("60% to pass");
  }

  @Test
  void anyDiceArePlottedAndBadOnesExplained() {
    Element page = player.get(campaign + "/odds?dice=3d6x10").html();

    assertThat(page.select(".chart rect")).hasSize(16);
    assertThat(page.select(".chances tr").eachText()).contains("100 12.5% 62.5% 50%");
    assertThat(player.get(campaign + "/odds?dice=7").status()).isEqualTo(200);
    assertThat(player.get(campaign + "/odds?dice=fish").problem()).contains("not dice notation");
    assertThat(player.get(campaign + "/odds?dice=100d1000").problem()).contains("too many ways");
  }

  @Test
  void theLatestTwoSettingsAreComparedAndNothingIsStored() {
    String forecast = prepare("goblin");
    String goblins =
        referee.get(forecast).html().expectFirst("[aria-label='Goblin, B']").attr("name");
    Game before = server.app().campaigns().of(seats().get(0)).game();

    referee.submit(forecast, goblins, "3").location();
    referee.submit(forecast, goblins, "8").location();

    Element outlook = finished(forecast);
    assertThat(outlook.select(".legend li").eachText())
        .containsExactly("A Goblin: 1", "B Goblin: 8");
    assertThat(outlook.select("[aria-label=Victory] .margin")).hasSize(2);
    assertThat(server.app().campaigns().of(seats().get(0)).game()).isSameAs(before);
    assertThat(player.get(forecast).status()).isEqualTo(403);
  }

  @Test
  void aForecastIsWithdrawnOnceTheFightersHaveChanged() {
    morwen.does("do/foes.add/fight", "foes", "goblin");
    String forecast = campaign + "/forecast?encounter=fight";
    referee.submit(forecast).location();
    String onComingBack = finished(forecast).expectFirst("[hx-trigger^=focus]").attr("hx-get");

    morwen.does("do/foes.add/fight", "foes", "troll x6");

    Element page = referee.get(forecast).html();
    assertThat(page.select("#outlook[hx-get], .risk")).isEmpty();
    assertThat(page.select("#outlook").text()).contains("changed since the last forecast");
    assertThat(referee.get(onComingBack).html().text()).contains("changed since the last forecast");
  }

  @Test
  void aBadSettingIsExplainedAndKeptAndTooManyForecastsAreRefused() {
    String forecast = prepare("goblin");
    String goblins =
        referee.get(forecast).html().expectFirst("[aria-label='Goblin, B']").attr("name");

    Reply refused = referee.submit(forecast, goblins, "lots");
    IntStream.range(0, 9).forEach(again -> referee.submit(forecast, goblins, "lots"));

    assertThat(refused.problem()).contains("How many");
    assertThat(refused.html().expectFirst("[aria-label='Goblin, B']").val()).isEqualTo("lots");
    assertThat(referee.submit(forecast).problem()).contains("a lot of forecasts");
  }
}
