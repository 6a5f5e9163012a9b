package rushlight.library;

import static org.assertj.core.api.Assertions.assertThat;

import org.jsoup.nodes.Element;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rushlight.engine.api.ConfirmationNeeded;
import rushlight.library.tables.TablePaste;
import rushlight.mechanics.rolltable.OwnTable;
import rushlight.mechanics.time.Time;

class WanderersTest extends LibraryTable {
  @ParameterizedTest
  @ValueSource(strings = {"2 mire hags", "2 [Fen folk]"})
  void theRefereesOwnMonsterIsFoundWhenItIsRolled(String result) {
    keep(HAG);
    table("Fen folk", "mire hags", "");
    table("The fens", result, "common/wanderers");
    somethingComes();

    morwen().press("Roll who comes");
    morwen().press("Place them", "foes", found());

    assertThat(foes()).containsExactly("Mire hag 1", "Mire hag 2");
    assertThat(morwen().value("Mire hag 1", "HP")).isEqualTo("6");
    assertThat(morwen().page().text()).doesNotContain("Not in the bestiary");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2 rats, hungry and squeaking                               | 2 × Rat
          A lone Owlbear (black fur) eats 13 scraps among the bones. | Owl bear
          3 sodden mire hags argue with two giant rats over a boot.  | 3 × Mire hag, 2 × Giant rat
          Puddle of mercury. Splits and attacks as (1D4) Grey Oozes. | 1d4 × Grey ooze
          After 10 minutes, goblins come. The goblins sing.          | goblins
          Orcs (6) and a wolf (hidden)                               | 6 × Orc, Wolf (hidden)
          A cold draught puts out 2 candles.                         | ''
          """)
  void theRefereeReadsARowFirstWithTheKnownMonstersInIt(String row, String found) {
    keep(HAG);
    table("The fens", row, "common/wanderers");
    somethingComes();

    morwen().press("Roll who comes");

    assertThat(foes()).isEmpty();
    assertThat(morwen().page().select(".prompts").text()).contains(row);
    assertThat(found()).isEqualTo(found);
  }

  private String found() {
    return morwen().page().expectFirst(".prompts [name=foes]").val();
  }

  private void table(String name, String result, String replaces) {
    morwen()
        .does(
            "do/" + TablePaste.PASTE.id() + "/tables",
            TablePaste.TITLE.key(),
            name,
            TablePaste.TEXT.key(),
            "1. %s\n2. %1$s".formatted(result),
            OwnTable.REPLACES.key(),
            replaces,
            ConfirmationNeeded.SURE.key(),
            "yes");
  }

  private void somethingComes() {
    Element clock = referee.get(campaign + "?open=clock").html();
    morwen().press(clock, "Start exploring");
    server.dice().fall(1);
    morwen().press(Time.Span.TURN.label().toString());
  }
}
