package rushlight.library.read;

import static org.assertj.core.api.Assertions.assertThat;
import static rushlight.library.read.Pasted.attacks;
import static rushlight.library.read.Pasted.monster;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rushlight.library.read.found.Ac;
import rushlight.library.read.found.BxStats;
import rushlight.library.read.found.Hd;
import rushlight.library.read.found.StatBlock;

class BxLinesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "Bog ape: AC 5 [14], HD 3+1* (14hp), Att 2 × fist (1d6), MV 120’ (40’), ML 9, XP 1,075",
        "Bog ape\nAC 5 [14], HD 3+1* (14hp), Att 2 × fist\n(1d6), MV 120’\n(40’), ML 9, XP 1,075",
        "## Bog ape\n\nIt reeks.\n\n| Armour Class | 5 [14] |\n|---|---|\n| Hit Dice | 3+1*(14hp) |\n"
            + "| Attacks | 2 × fist (1d6) |\n| Movement | 120’ (40’) |\n| Morale | 9 (11 at home) |\n| XP | 1,075 |",
        "Bog ape*\nArmor Class: 14\nHit Dice: 3+1*\nNo. of Attacks: 2 fist\nDamage: 1d6 fist\n"
            + "Movement: 40'\nSave As: Fighter: 3\nMorale: 9\nXP: 1,075",
        "Name;AC;HD;Attacks;MV;ML;XP\nBog ape;14;3+1*;2 fist 1d6;12;9;1.075"
      })
  void theSameMonsterReadsTheSameHoweverItIsWritten(String text) {
    StatBlock ape = monster(text);
    BxStats stats = (BxStats) ape.stats();
    assertThat(ape.name()).isEqualTo("Bog ape");
    assertThat(stats.hitDice()).isEqualTo(new Hd(3, 8, 1, 1));
    assertThat(stats.ac().orElseThrow().ascending(Ac.Order.ASCENDING)).isEqualTo(14);
    assertThat(stats.speed()).hasValue(120);
    assertThat(stats.morale()).hasValue(9);
    assertThat(stats.xp()).hasValue(1075);
    assertThat(attacks(ape)).isEqualTo("2 fist 1d6");
    assertThat(ape.warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "1–1,1-1,0",
    "½,1/2,0",
    "1 hp,1hp,0",
    "10**,10,0",
    "1 HP 1d4,1,0",
    "3-7,3,1",
    "5 to 12,5,1",
    "8 / 12,8,1"
  })
  void hitDiceThatVaryAreFlagged(String written, String read, int warnings) {
    StatBlock beast = monster("Beast: HD " + written + " AC 7");
    assertThat(((BxStats) beast.stats()).hitDice()).hasToString(read);
    assertThat(beast.warnings()).hasSize(warnings);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1d4/1d8 + poison F2 MV 9|attack 1d4; attack 1d8",
        "1d4 + 1 strength D1 MV 9|attack 1d4",
        "Att [2 × paw (1d4 + 1), 1 × maw (1d6 × 10)] or breath|2 paw 1d4+1; maw 1d6×10; or breath",
        "Attacks: Att 1 × maw (2d8)|maw 2d8",
        "Attacks: paws d3 & d3, maw d4|paws d3; paws d3; maw d4",
        "#AT 2, D 1-4/2-8|attack 1d4; attack 2d4",
        "Attacks: 1 tail, 2 paws Damage: 1d3 paw, 2d6 tail|tail 2d6; 2 paws 1d3"
      })
  void attacksAreReadWithOrWithoutLabels(String written, String read) {
    assertThat(attacks(monster("Beast: HD 2 AC 7 " + written))).isEqualTo(read);
  }

  @Test
  void anUnmarkedArmourClassIsLeftForTheRefereeToSettle() {
    assertThat(monster("Eel HD 1 AC 6 [13]").needsAcOrder()).isFalse();
    assertThat(monster("Eel HD 1 AC 6").needsAcOrder()).isTrue();
    assertThat(new PasteContents(Paste.read("Eel HD 1 AC 6")).likelyAcOrder())
        .hasValue(Ac.Order.DESCENDING);
    assertThat(new PasteContents(Paste.read("Eel HD 1 AC 14")).likelyAcOrder())
        .hasValue(Ac.Order.ASCENDING);
    assertThat(new PasteContents(Paste.read("Eel HD 1 AAC 14")).likelyAcOrder()).isEmpty();
  }

  @Test
  void aBlockWithAColumnForEachKindGivesAMonsterForEach() {
    assertThat(
            Pasted.all(
                StatBlock.class, "Eel\n\tSmall\tGreat\nArmor Class:\t12\t15\nHit Dice:\t1\t6"))
        .extracting(it -> it.name() + " " + ((BxStats) it.stats()).hitDice())
        .containsExactly("Eel, Small 1", "Eel, Great 6");
  }

  @Test
  void aSecondStatLineInTheNotesChangesNothingAndIsFlagged() {
    StatBlock chief = monster("Chief HD 5 AC 4 ML 11; with guards: HD 1 AC 7 ML 8");
    assertThat(((BxStats) chief.stats()).morale()).hasValue(11);
    assertThat(chief.warnings()).hasSize(1);
  }
}
