package rushlight.journal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import rushlight.engine.api.Inputs;
import rushlight.engine.run.Command;
import rushlight.lobby.Holder;
import rushlight.mechanics.journal.Handout;
import rushlight.mechanics.talk.Talk;
import rushlight.testing.SeatClient;
import rushlight.testing.SeatedTable;

class JournalReaderTest extends SeatedTable {
  private SeatClient morwen;
  private SeatClient ash;

  @BeforeEach
  void playTwoNights() {
    morwen = new SeatClient(referee, campaign);
    ash = new SeatClient(player, campaign).say("The *bell* tolls");
    for (int hour = 0; hour < 2; hour++) {
      server.pass(Duration.ofHours(5));
      ash.say("Still here");
    }
    server.pass(Duration.ofDays(3));
    morwen.addFoes("Lurker", true);
    ash.does("do/note.start/party", "title", "Leads", "text", "Rope\nWho cast the bell?");
    server.pass(Duration.ofDays(4));
    ash.say("The bell is silent");
  }

  @Test
  void aLongSittingIsOneNightAndPreparingOrNoteTakingIsNone() {
    var nights = journal().select("#nights .writing a").eachAttr("href");
    assertThat(nights).hasSize(2);
    assertThat(player.get(nights.get(0)).html().select(".entry p").eachText())
        .containsExactly("The bell is silent");
    assertThat(player.get(nights.get(1)).body())
        .contains("tolls", "Still here")
        .doesNotContain("Lurker", "silent");
    assertThat(referee.get(nights.get(1)).body()).contains("Lurker");
  }

  @Test
  void aPlayerTitlesANightAndSavesTheJournalAsMarkdown() {
    ash.press(
        journal().expectFirst("#nights .writing"),
        "Save",
        "title",
        "The silence",
        "text",
        "We **ran**.");
    server.restart();
    var file = player.get(campaign + "/journal/markdown");

    assertThat(file.header("Content-Disposition")).contains("journal.md");
    assertThat(file.body())
        .containsSubsequence(
            "Night 1",
            "- Ash: The \\*bell\\* tolls",
            "## The silence",
            "Night 2",
            "We **ran**.",
            "is silent",
            "## Leads")
        .doesNotContain("Lurker");
  }

  @Test
  void theRefereeJoinsTwoNightsAndCanUndoIt() {
    morwen.press(referee.get(campaign + "/journal").html(), "Join to the night before");
    assertThat(journal().select("#nights .writing")).hasSize(1);
    morwen.press(morwen.entry("is joined to"), "Undo");
    assertThat(journal().select("#nights .writing")).hasSize(2);
  }

  @Test
  void aSearchFindsNotesAndEntriesButNoSecret() {
    assertThat(search("BELL").select(".reading-room section").text())
        .containsSubsequence(
            "Leads", "Who cast the bell?", "Night 2", "is silent", "Night 1", "tolls")
        .doesNotContain("Rope");
    assertThat(search("lurker").select(".entry")).isEmpty();
  }

  @Test
  void aSearchTakesOneApostropheForAnother() {
    ash.say("Yara’s lamp");
    IntStream.range(0, 64).forEach(n -> ash.say("Hush " + n));
    ash.say("Yara's rope");

    assertThat(search("yara's").select(".entry")).hasSize(2);
    assertThat(search("yara%E2%80%99s").select(".entry")).hasSize(2);
  }

  @Test
  void aSearchIgnoresAccentsAndTheQuotesAroundIt() {
    ash.say("Lord Séverin lied");
    IntStream.range(0, 64).forEach(n -> ash.say("Hush " + n));
    ash.say("Lord Severin fled");

    assertThat(search("severin").select(".entry")).hasSize(2);
    assertThat(search("s%C3%A9verin").select(".entry")).hasSize(2);
    assertThat(search("%22lord+severin%22").select(".entry")).hasSize(2);
  }

  @Test
  void aSearchFindsAHandoutOnceItIsShown() {
    morwen.does(
        "do/handout.prepare/handouts", "title", "Letter", "handout.text", "Flee by the weir");
    assertThat(search("weir").select(".reading-room section")).isEmpty();

    var scene = server.app().campaigns().of(seats().get(0)).game().scene();
    morwen.does("do/handout.show/" + scene.all(Handout.KIND).get(0).id());

    assertThat(search("weir").select(".reading-room section").text())
        .contains("Letter", "Flee by the weir");
    var opened = player.get(search("weir").expectFirst(".dateline a").attr("href"));
    assertThat(opened.html().select("#drawer").text()).contains("Flee by the weir");
  }

  @Test
  void aLongNightAndASearchOfItComeInPagesThatMissNothing() {
    var seat = seats().get(0);
    for (int line = 0; line < JournalReader.PAGE; line++) {
      var say =
          new Command(
              Talk.SAY.id(),
              "party",
              Inputs.of(Talk.TEXT, (line % 5 == 0 ? "toll " : "hush ") + line));
      server.app().campaigns().of(seat).play(seat, say, "key" + line);
    }
    var first = player.get(journal().expectFirst("#nights .writing a").attr("href")).html();
    var second = player.get(first.expectFirst("a:contains(Read on)").attr("href")).html();
    assertThat(first.select(".entry")).hasSize(JournalReader.PAGE);
    assertThat(second.select(".entry p").eachText()).containsExactly("hush 399");

    var latest = search("toll");
    var earlier = search("toll&before=" + latest.expectFirst("[name=before]").val());
    assertThat(latest.select(".entry")).hasSize(50);
    assertThat(earlier.select(".entry")).hasSize(31);
    assertThat(earlier.select("[name=before]")).isEmpty();
  }

  @Test
  void aSearchOfALongLogReadsAsTheSeatDoesAndDoesNotTakeUndoneForDone() {
    String birch =
        server.app().lobby().seats().addPlayer(campaignId(), "Birch", Holder.NOBODY).id();
    morwen.does("do/say/party", "text", "Psst, Ash", "secret", "true", "to", seats().get(1).id());
    morwen.does("do/say/party", "text", "Psst, Birch", "secret", "true", "to", birch);
    morwen.addFoes("Wyvern", false);
    String undo = SeatClient.action(morwen.entry("Wyvern"), "Undo");
    IntStream.range(0, 130).forEach(n -> ash.say("Hush " + n));
    morwen.does(undo);

    assertThat(search("psst").select(".entry p").text()).contains("Ash").doesNotContain("Birch");
    assertThat(search("ash:+SILENT").select(".entry")).hasSize(1);
    assertThat(search("hush+77").select(".entry")).hasSize(1);
    assertThat(search("lurker").select(".entry")).isEmpty();
    assertThat(search("wyvern").select(".entry")).isEmpty();
    assertThat(referee.get(campaign + "/journal/search?q=lurker").html().select(".entry"))
        .hasSize(1);
  }

  @Test
  void aSearchOpensNoEntryThatLacksItsWords() {
    IntStream.range(0, 70).forEach(n -> ash.say("Hush " + n));
    server
        .app()
        .database()
        .write(handle -> handle.execute("update entry set json = 'unreadable' where number = 2"));

    assertThat(search("tolls").select(".entry")).hasSize(1);
  }

  @Test
  void aNoteOrANightThatAnImportHasHiddenIsTheRefereesAlone() {
    ash.press(
        journal().expectFirst("#nights .writing"),
        "Save",
        "title",
        "The silence",
        "text",
        "We ran.");
    String file =
        referee
            .get(campaign + "/export")
            .body()
            .replace("\"name\":\"Leads\"", "\"name\":\"Leads\",\"secret\":true")
            .replace("\"name\":\"The silence\"", "\"name\":\"The silence\",\"secret\":true");
    String copy = referee.upload("/import", file.getBytes(UTF_8)).body().split("/files")[0];
    var birch = server.player(referee, copy, "Birch");

    for (String page : List.of("", "/markdown", "/search?q=a")) {
      assertThat(referee.get(copy + "/journal" + page).body()).contains("Who cast", "We ran");
      assertThat(birch.get(copy + "/journal" + page).body())
          .contains("Night 1")
          .doesNotContain("Who cast", "We ran");
    }
  }

  private Document journal() {
    return player.get(campaign + "/journal").html();
  }

  private Document search(String query) {
    return player.get(campaign + "/journal/search?q=" + query).html();
  }
}
