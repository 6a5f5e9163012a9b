package rushlight.odds;

import org.junit.jupiter.api.Test;
import rushlight.testing.BrowserTable;
import rushlight.testing.SeatClient;

class OddsBrowserTest extends BrowserTable {
  OddsBrowserTest() {
    super("hosr");
  }

  @Test
  void theRefereeReadsAnAttacksOddsAndWatchesAForecast() {
    SeatClient morwen = new SeatClient(backstage, campaign).character("Thorn", 6);
    morwen.does("do/encounter.prepare/encounters", "foes", "5 goblins").addFoes("bandit", false);
    morwen.does("do/foe.aim/" + morwen.idOf("Bandit"), "target", morwen.idOf("Thorn"));
    morwen.press("Start the fight");
    referee.reload().live().script("document.querySelector('[data-odds*=aim] select').focus()");
    referee.fight().sees("to hurt Thorn");

    referee.visit(server.url() + campaign + "/forecast").sees("The foes on the table");
    referee.press("Goblin");
    referee.enter("Goblin, B", "8");
    referee.until(
        "the forecast is over", "document.querySelector('#outlook:not([hx-get]) .chart') !== null");
    referee.sees("Goblin: 8", "Victory");
    referee.assertAccessible();
  }
}
