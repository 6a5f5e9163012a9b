package rushlight.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import rushlight.testing.Photos;
import rushlight.testing.Reply;
import rushlight.testing.SeatClient;
import rushlight.testing.SeatedTable;

class CharacterFilesTest extends SeatedTable {
  private SeatClient morwen;
  private SeatClient ash;
  private String thorn;

  @BeforeEach
  void exportThorn() {
    morwen = new SeatClient(referee, campaign);
    ash = new SeatClient(player, campaign).character("Thorn", 4);
    ash.edit("Thorn", "HP", 3).edit("Thorn", "HP", 4);
    ash.press(ash.sheet("Thorn"), "Add an item", "name", "Spear", "damage", "d8");
    ash.press(ash.sheet("Thorn"), "Condition", "name", "Poisoned", "count", "3", "unit", "HOURS");
    ash.edit(
        "Thorn",
        "Portrait",
        player.upload(campaign + "/uploads/portrait", Photos.of("png", 9, 9)).body());
    thorn = player.get(campaign + "/characters/" + ash.idOf("Thorn")).body();
  }

  @Test
  void aCharacterArrivesWholeAtAnotherTableWithTheSameTimeLeftOnTheirConditions() {
    String other = server.campaign(referee, "Elsewhere");
    var birch = new SeatClient(server.player(referee, other, "Birch"), other);
    var later = thorn.replace("\"time\" : 28800", "\"time\" : 32400");
    assertThat(bring(birch, later).status()).isEqualTo(204);
    Element sheet = birch.page().expectFirst("#mine .sheet");
    assertThat(sheet.text()).contains("Thorn", "Spear", "Poisoned", "120 minutes");
    assertThat(birch.visitor().get(sheet.expectFirst("image").attr("href")).status())
        .isEqualTo(200);
  }

  @Test
  void importingTwiceMakesTwoWithGearOfTheirOwnAndEachCanBeUndone() {
    bring(ash, thorn);
    bring(ash, thorn);
    assertThat(
            ash.page().select("#mine .sheet").stream()
                .map(it -> it.select(".row:contains(Spear)").size()))
        .containsExactly(1, 1, 1);
    morwen.press(morwen.entry("imports a character"), "Undo");
    assertThat(ash.page().select(".card")).hasSize(2);
    morwen.press(morwen.entry("Undone"), "Redo");
    assertThat(ash.page().select(".card")).hasSize(3);
  }

  @Test
  void aHirelingComesAlongAndFollowsTheNewCharacter() {
    morwen.does("do/hiring.hire/party", "name", "Wat", "service.master", ash.idOf("Thorn"));
    String file = player.get(campaign + "/characters/" + ash.idOf("Thorn")).body();
    assertThat(bring(ash, file.replace("Thorn", "Briar")).status()).isEqualTo(204);
    assertThat(ash.page().select(".card:contains(Wat)").eachText())
        .satisfiesExactly(
            it -> assertThat(it).contains("Thorn"), it -> assertThat(it).contains("Briar"));
  }

  @Test
  void aFileThatWindowsHasSavedAgainReadsTheSame() {
    assertThat(bring(ash, "\uFEFF" + thorn.replace("\n", "\r\n")).status()).isEqualTo(204);
    assertThat(ash.page().select(".card:contains(Thorn) image")).hasSize(2);
  }

  @Test
  void whatIsLeftOutIsListed() {
    bring(ash, thorn.replaceFirst("\\{", "{\"theme\": {\"dark\": true},"));
    assertThat(ash.entry("imports").text()).contains("Left out, as unknown: theme");
  }

  @Test
  void aBadFileIsRefusedWithItsCauseAndChangesNothing() {
    String id = ash.idOf("Thorn");
    String spear = ash.idOf("Spear");
    Map<String, String> files = new LinkedHashMap<>();
    files.put("{\"name\": \"Oops\"}", "not a character file");
    files.put(thorn.substring(0, 300), "cut short");
    files.put(thorn.replace("\"version\" : 2", "\"version\" : 3"), "newer Rushlight");
    files.put(thorn.replace("\"hosr\"", "\"harrow\""), "is for Harrow");
    files.put(thorn.replace("\"holder\":\"" + id, "\"holder\":\"" + spear), "inside itself");
    files.put(thorn.replace("\"hp\":4", "\"hp\":\"four\""), "HP cannot be “four”");
    files.put(thorn.replace("\"hp\":4", "\"hp\":-4"), "HP must be from 0");
    files.put(thorn.replace("\"hp\":4", "\"hp\":4.5"), "must be a whole number");
    files.put(thorn.replace("\"hp\":4", "\"hp\":null"), "“values.hp” is missing");
    files.put(thorn.replace("\"hp\":4", "\"role\":\"FOE\""), "is a foe");
    files.put(thorn.replace("\"hp\":4", "\"hp\":" + "[".repeat(99)), "nests more than 50");
    files.put(thorn.replace("\"d8\"", "\"d8 or so!!\""), "Damage");
    files.put(thorn.replace("\"kind\":\"item\"", "\"kind\":\"prompt\""), "cannot belong");
    for (String kind : List.of("note", "night", "handout", "encounter")) {
      files.put(thorn.replace("\"kind\":\"item\"", "\"kind\":\"" + kind + "\""), "cannot belong");
    }
    files.put(
        thorn.replace("\"jpeg\":\"/9j/", "\"jpeg\":\"AAAA"), "picture in that file is damaged");
    files.put(referee.get(campaign + "/export").body(), "a campaign file, not a character");
    String before = ash.page().outerHtml();
    files.forEach(
        (file, cause) -> {
          Reply reply = bring(ash, file);
          assertThat(reply.status()).as(cause).isEqualTo(422);
          assertThat(reply.html().text()).contains(cause);
        });
    assertThat(ash.page().outerHtml()).isEqualTo(before);
  }

  @Test
  void theRostersCellsCannotBeTakenForFormulas() {
    ash.edit("Thorn", "Notes", "rich;=2+2").edit("Thorn", "Name", "=HYPERLINK(\"x\")");
    assertThat(player.get(campaign + "/roster.csv").body())
        .startsWith("\uFEFF\"Name\",\"Player\"")
        .contains(
            "\n\"'=HYPERLINK(\"\"x\"\")\",\"Ash\"", "rich;'=2+2", "\"Maximum HP\"", "Spear (d8");
  }

  @Test
  void theGameSaysWhatPaperItsSheetsGoOn() {
    var page = player.get(campaign + "/sheets/" + ash.idOf("Thorn")).html();
    assertThat(page.select(".index-card .printed").text()).contains("Thorn", "HP 4/4", "Spear");
    assertThat(player.get(campaign + "/print").html().select(".printed").text()).contains("Spear");
  }

  private static Reply bring(SeatClient seat, String file) {
    Reply sent =
        seat.visitor()
            .upload(seat.campaign() + "/uploads/character", file.getBytes(StandardCharsets.UTF_8));
    return sent.status() == 200
        ? seat.attempt("do/character.import/party", "file", sent.body())
        : sent;
  }
}
