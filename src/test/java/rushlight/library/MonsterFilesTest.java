package rushlight.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import rushlight.testing.Reply;
import rushlight.testing.SeatClient;
import rushlight.testing.Visitor;

class MonsterFilesTest extends LibraryTable {
  private Visitor other;
  private String theirs;

  @BeforeEach
  void keepMonstersAndFindAnotherReferee() {
    keep(HAG + "\n\n" + APE + "\n\nFen wolf: 3 HP, 9 STR, bite (d8)");
    keep("d2 Marsh\n1. 2d4 fen wolves, howling\n2. A Mire Hag in a bog");
    other = server.account("Oak");
    theirs = server.campaign(other, "Elsewhere");
  }

  @Test
  void aCampaignCarriesTheMonstersThatItsTablesNameAndNoOthers() {
    String file = referee.get(campaign + "/export").body();
    String copy = importCampaign(other, file);

    assertThat(file).contains("\"version\" : 2").doesNotContain("Bog ape");
    assertThat(search(other, copy, "mire hag").text()).isEqualTo(search("mire hag").text());
    assertThat(search(other, copy, "fen wolf")).hasSize(1);
    assertThat(search(other, theirs, "fen wolf")).isEmpty();
    assertThat(other.get(copy + "/export").body()).isEqualTo(file);
  }

  @Test
  void aRefereeWhoHasThemAlreadyGetsNoSecondCopy() {
    String copy = importCampaign(referee, referee.get(campaign + "/export").body());

    assertThat(search(referee, copy, "mire hag")).hasSize(1);
  }

  @Test
  void theCampaignsMonsterIsUsedBeforeTheImportersOfTheSameName() {
    other.post(theirs + "/bestiary/keep", "text", "Fen wolf: 9 HP, 9 STR, gore (d4)");
    String copy = importCampaign(other, referee.get(campaign + "/export").body());

    var oak = new SeatClient(other, copy).addFoes("fen wolf", false);

    assertThat(oak.sheet("Fen wolf").text()).containsIgnoringCase("bite").doesNotContain("gore");
  }

  @Test
  void aBestiaryImportsAgainWholeAndOnlyOnce() {
    referee.post(own("bog ape"), "name", "Peat ape", "text", APE, "acOrder", "ASCENDING");
    String file = referee.get(campaign + "/bestiary/export").body();

    assertThat(other.get(importBestiary(file).body()).html().text()).contains("Monsters added: 3");
    assertThat(
            other.get(importBestiary("\uFEFF" + file.replace("\n", "\r\n")).body()).html().text())
        .contains("Monsters added: 0");
    assertThat(search(other, theirs, "peat").text()).isEqualTo(search("peat").text());
    assertThat(other.get(theirs + "/bestiary/export").body()).isEqualTo(file);
  }

  @Test
  void aDamagedBestiaryIsRefusedWithItsCauseAndNothingIsKept() {
    String file = referee.get(campaign + "/bestiary/export").body();
    Map.of(
            file.replace("\"monster.hitDice\":3", "\"monster.hitDice\":30000"), "Hit dice must be",
            file.replace("\"monster.hitDice\":3", "\"monster.hitDice\":\"3\""), "wrong type",
            file.replace("\"monster.hitDie\":8,", ""), "hit die",
            file.replace(";d8;", ";lots;"), "attack",
            file.replace(";d8;", ""), "attack",
            file.replace("\"name\":\"Mire hag\"", "\"name\":\"\u200B\""), "needs a name",
            file.substring(0, file.length() - 30), "cut short",
            referee.get(campaign + "/export").body(), "a campaign file, not a bestiary")
        .forEach((bad, why) -> assertThat(importBestiary(bad).problem()).contains(why));

    assertThat(search(other, theirs, "bog ape")).isEmpty();
  }

  @Test
  void aBestiaryThatIsPastedIsPointedToItsImport() {
    String file = referee.get(campaign + "/bestiary/export").body();

    assertThat(post("preview", file, "").html().text()).contains("Import a bestiary");
  }

  @Test
  void aPasteAsLongAsItsLimitIsReadInAnyScript() {
    String text = ("沼".repeat(4_999) + "\n").repeat(100);

    assertThat(post("preview", text, "").status()).isEqualTo(200);
  }

  private Reply importBestiary(String file) {
    return other.upload(theirs + "/bestiary/import", file.getBytes(UTF_8));
  }

  private static String importCampaign(Visitor by, String file) {
    return by.upload("/import", file.getBytes(UTF_8)).body().replaceFirst("/files.*", "");
  }
}
