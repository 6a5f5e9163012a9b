package rushlight.library.read;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rushlight.library.read.found.FoundTable;
import rushlight.library.read.found.Unread;

class RandomTablesTest {
  @Test
  void aPastedTableMayHaveEnDashesBlankLinesAndWrappedEntries() {
    FoundTable table =
        Pasted.one(
            FoundTable.class,
            """
            Rumours (d6)
            1–2. The well is
            dry again

            3. A pit, some
            10 feet deep

            4–6. 2d6 crows
            """);
    assertThat(table.name()).isEqualTo("Rumours (d6)");
    assertThat(Pasted.rows(table))
        .isEqualTo("d6: 1-2 The well is dry again; 3 A pit, some 10 feet deep; 4-6 2d6 crows");
    assertThat(table.warnings()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1 Ash\n2 Elm\n3 Oak\n4 Yew",
        "1. Ash\n1. Elm\n1. Oak\n1. Yew",
        "1. Ash, 2. Elm, 3. Oak, 4. Yew",
        "1 Ash 3 Oak\n2 Elm 4 Yew",
        "Trees (d4)\n- Ash\n- Elm\n- Oak\n- Yew",
        "d4,Tree\n1,Ash\n2,Elm\n3,Oak\n4,Yew",
        "| | | | |\n|-|-|-|-|\n| **1** | Ash | **3** | Oak |\n| **2** | [Elm](elm) | **4** | Yew |",
        "|1|Ash|2|Elm|\n|3|Oak|4|Yew|",
        "|d4|1|2|3|4|\n|-|-|-|-|-|\n|Tree|Ash|Elm|Oak|Yew|"
      })
  void theSameTableReadsTheSameHoweverItIsLaidOut(String text) {
    FoundTable table = Pasted.one(FoundTable.class, text);
    assertThat(Pasted.rows(table)).isEqualTo("d4: 1 Ash; 2 Elm; 3 Oak; 4 Yew");
    assertThat(table.warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "01-90,91–00,d100",
    "11-36,41-66,d66",
    "111-266,311-666,d666",
    "2-6,7-12,2d6",
    "1-8,9-0,d10"
  })
  void theDiceFollowFromTheKeys(String first, String second, String dice) {
    FoundTable table = Pasted.one(FoundTable.class, first + " Ash\n" + second + " Elm");
    assertThat(table.dice()).isEqualTo(dice);
    assertThat(table.warnings()).isEmpty();
  }

  @Test
  void tablesSideBySideAreSeparate() {
    assertThat(Pasted.all(FoundTable.class, "d2\tTree\td2\tBird\n1\tAsh\t1\tJay\n2\tElm\t2\tOwl"))
        .extracting(it -> it.name() + " " + Pasted.rows(it))
        .containsExactly("Tree d2: 1 Ash; 2 Elm", "Bird d2: 1 Jay; 2 Owl");
  }

  @Test
  void aListWithAColumnForEachDieIsAD66ForEachGroup() {
    String rows =
        IntStream.range(0, 72)
            .mapToObj(
                i -> "%s,%d,%d,word".formatted(i < 36 ? "hot" : "cold", i / 6 % 6 + 1, i % 6 + 1))
            .collect(joining("\n"));
    assertThat(Pasted.all(FoundTable.class, "kind,d6,d6,word\n" + rows))
        .extracting(it -> it.name() + " " + it.dice() + " " + it.rows().size())
        .containsExactly("hot d66 36", "cold d66 36");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1. Ash\n2. Elm\n4. Yew",
        "1-3. Ash\n3-4. Elm",
        "Trees (d6)\n1 Ash\n2 Elm",
        "Ash\nElm\nOak"
      })
  void gapsOverlapsAndMissingNumbersAreWarnings(String text) {
    assertThat(Pasted.one(FoundTable.class, text).warnings()).hasSize(1);
  }

  @Test
  void aBooksNumberedStepsAreNotATable() {
    assertThat(Paste.read("# Rules\n## A turn\n1. Look.\n2. Move.\n3. Rest."))
        .hasOnlyElementsOfType(Unread.class);
  }
}
