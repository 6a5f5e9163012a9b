package rushlight.live;

import org.junit.jupiter.api.Test;
import rushlight.testing.BrowserTable;

class DashboardTest extends BrowserTable {
  DashboardTest() {
    super("hosr");
  }

  @Test
  void aRefereePastesALongTableRollsOnItAndStartsAPreparedFight() {
    referee.press("Prep");
    referee.live().press("Paste");
    String moreThanAnAddressHolds =
        "\n7. Quiet " + "é".repeat(1900) + "\n8. Calm " + "é".repeat(1900);
    referee.script(
        "document.querySelector('[hx-post*=\"tables.paste\"] textarea').value = arguments[0]",
        "Rumours\n\n1–2. The well is\ndry again\n\n3–6. 2d6 crows" + moreThanAnAddressHolds);
    referee.script("document.querySelector('[hx-post*=\"tables.paste\"]').requestSubmit()");
    referee.notice().sees("Rumours: d8, 4 results", "1–2. The well is dry again").press("Keep it");
    referee.until("put the paste away", "!document.querySelector('.move > details[open]')");
    rolling(() -> referee.in("Rumours").press("Roll"), 4, 3, 4);
    referee.log().sees("7 crows");
    referee.press("Prepare an encounter").enter("Foes", "2d4 goblins");
    referee.in("Goblin").sees("2d4 × Goblin");
    referee.assertAccessible();
    server.dice().fall(1, 2);
    referee.in("Goblin").press("Fight");
    referee.fight().sees("Goblin 3");
  }
}
