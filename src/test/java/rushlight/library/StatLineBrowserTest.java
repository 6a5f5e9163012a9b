package rushlight.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import rushlight.testing.BrowserTable;
import rushlight.testing.Effort;

class StatLineBrowserTest extends BrowserTable {
  StatLineBrowserTest() {
    super("hosr");
  }

  @Test
  void aStatLineWithAnUnmarkedArmourClassBecomesSixFoesInThreeClicks() {
    Effort effort =
        Effort.of(
            List.of(referee),
            () -> {
              referee.fight().fill("Foes", LibraryTable.APE).press("Add foes");
              referee.notice().sees("Bog ape: how many?", "Armour 2").press("6");
              referee.fight().sees("Bog ape 6");
            });

    // The one field is the click into the box, and the paste.
    assertThat(effort).isEqualTo(new Effort(2, 1, 0));
    referee.until("the box is empty", "!document.querySelector('[name=foes]').value");
  }
}
