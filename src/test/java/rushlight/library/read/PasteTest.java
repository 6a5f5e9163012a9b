package rushlight.library.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import rushlight.engine.api.Refusal;
import rushlight.library.Inspection;
import rushlight.library.read.found.Found;
import rushlight.library.read.found.StatBlock;
import rushlight.library.read.found.Unread;

class PasteTest {
  private static final String SHEET =
      "name,stats\nEel,\"3 HP, 14 DEX, bite (d6)\"\nOx,\"AC 7, HD 3, XP 1,200\"\n";

  static Stream<String> savedOtherWays() {
    return Stream.of(
        "\uFEFF" + SHEET,
        SHEET.replace("\n", "\r\n"),
        SHEET.replace("\n", "\r"),
        SHEET.replace("\n", "\n,\n\n"),
        SHEET.toUpperCase(Locale.ROOT),
        SHEET.toLowerCase(Locale.ROOT),
        "My monsters\n\n" + SHEET,
        "```csv\n" + SHEET + "```",
        SHEET.replace("3 HP,", "３ ＨＰ，").replace("(d6)", "（d6）"),
        SHEET.replace("stats\n", "stats\n-,-\n"),
        SHEET.replace("Eel", "\u001B[32mEel\u001B[0m"),
        SHEET.replace("HD 3,", "HD 3.,"),
        SHEET.replace(",\"", ";\"").replace(",s", ";s"),
        SHEET.replace(",\"", "\t").replace(",s", "\ts").replace("\"", ""));
  }

  @ParameterizedTest
  @MethodSource("savedOtherWays")
  void aSpreadsheetReadsTheSameHoweverItWasSaved(String saved) {
    assertThat(inspected(saved)).hasSize(2).isEqualTo(inspected(SHEET));
  }

  @Test
  void whatIsNotUnderstoodIsPointedAtInItsPlace() {
    List<Found> found = Paste.read("Eel: 3 HP, 14 DEX\n\nOx: tough\nRat: 1 HP, 3 STR");
    assertThat(found).extracting(Found::name).containsExactly("Eel", "Ox: tough", "Rat");
    assertThat(Inspection.line(found.get(1))).contains("\"kind\":\"unread\"", "\"line\":3");
  }

  @Test
  void aCellOrAColumnThatIsNotReadIsFlaggedAndSpoilsNoOther() {
    List<Found> found =
        Paste.read("Name,HP,Armour,Might,DEX\nEel,1.2E+01,n/a,14,9\nTotals,12,0,14,9");
    assertThat(Inspection.line(found.get(0))).contains("\"hp\":12", "\"DEX\":9", "Might: 14");
    assertThat(found.get(0).warnings()).hasSize(2);
    assertThat(found.get(1)).isInstanceOf(Unread.class);
  }

  @Test
  void aColumnOfTextIsFlaggedUnlessItsHeadingSaysThatItHoldsNotes() {
    var eel = Pasted.monster("Beast,HP,STR,Habitat,Description\nEel,3,14,Fens,Long and slick");

    assertThat(Inspection.line(eel)).contains("Fens", "Long and slick");
    assertThat(eel.warnings())
        .singleElement()
        .asString()
        .contains("“Habitat” is not one that is read");
  }

  @Test
  void aFailedFormulaIsNoNumberAndANoteIsNoName() {
    var ape = Pasted.monster("Name,AC,HD,Move,Notes\n,5 [14],3,#DIV/0!,Shy");

    assertThat(Inspection.line(ape)).contains("Unnamed", "[\"Shy\"]").doesNotContain("speed");
    assertThat(ape.warnings()).anyMatch(it -> it.toString().contains("#DIV/0!"));
  }

  @Test
  void aStrayLineDoesNotHideASpreadsheetThatHasSpacesAfterItsCommas() {
    String sheet =
        "Name, HP, Armour, STR, DEX, WIL\nEel, 3, 0, 9, 14, 5\ncheck these\nOx, 8, 1, 16, 6, 5";

    assertThat(Paste.read(sheet))
        .extracting(Found::name)
        .containsExactly("Eel", "check these", "Ox");
  }

  @Test
  void aTablesFirstRowIsNotDroppedInSilenceForWantOfANumber() {
    assertThat(Paste.read("d4,Weather,Days\n,Drizzle,2\n2,Fog,1\n3,Hail,1").get(0).warnings())
        .anyMatch(it -> it.toString().contains("“Drizzle: 2” has no number"));
  }

  @Test
  void aKindCarriesItsParentsName() {
    String page =
        "## Sylph\n* Small: AC 5 [14], HD 2\n* Medium: AC 4 [15], HD 4\n* Imp: AC 7, HD 1";
    assertThat(Paste.read(page))
        .extracting(Found::name)
        .containsExactly("Sylph, Small", "Sylph, Medium", "Imp");
  }

  @Test
  void aCommaAtTheEndOfALineDoesNotSwallowTheNextMonster() {
    assertThat(Paste.read("Eel: 3 HP, 14 DEX, bite (d6),\nOx: AC 7, HD 3, Att horn (1d6),"))
        .extracting(Found::name)
        .containsExactly("Eel", "Ox");
  }

  @Test
  void aRowKeepsItsHeaderSoThatItCanBeReadAgain() {
    StatBlock ox = Pasted.all(StatBlock.class, "Name,HD,AC\nEel,1,5\nOx,3,7").get(1);
    assertThat(Pasted.monster(ox.original())).isEqualTo(ox);
  }

  @Test
  void pastALimitThePasteIsRefused() {
    Map.of(
            "x".repeat(500_001), "500,000 characters",
            "x\n".repeat(20_001), "20,000 lines",
            "x".repeat(10_001), "10,000 characters",
            "|x".repeat(200), "100 columns",
            "1. x\n".repeat(2_001), "2,000 rows",
            "[".repeat(51), "50 levels")
        .forEach(
            (text, why) ->
                assertThatThrownBy(() -> Paste.read(text))
                    .isInstanceOf(Refusal.class)
                    .hasMessageContaining(why));
  }

  @Test
  void aFileThatIsNotUtf8IsRefused() {
    assertThatThrownBy(() -> Paste.read("Fée".getBytes(StandardCharsets.ISO_8859_1)))
        .hasMessageContaining("not UTF-8");
  }

  private static List<String> inspected(String text) {
    return Paste.read(text.getBytes(StandardCharsets.UTF_8)).stream()
        .map(it -> Inspection.line(it).toLowerCase(Locale.ROOT))
        .toList();
  }
}
