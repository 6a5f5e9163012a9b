package rushlight.modules.mixer;

import org.junit.jupiter.api.Test;
import rushlight.testing.Browser;
import rushlight.testing.BrowserTable;

class MixerBrowserTest extends BrowserTable {
  MixerBrowserTest() {
    super("harrow");
  }

  @Test
  void karmaAndSanityJoinHarrowInMidCampaign() {
    Browser ash = player("Ash");
    ash.mine().press("Roll a character").enter("Name", "Wren");
    ash.mine().sees("Novice").seesNo("Karma");

    referee.press("Menu").press("House rules");
    referee.live().in("Karma").press("Add");
    referee.in("Sanity").press("Add").pick("Which score resists", "Might").press("Add");
    referee.sees("In play (Might)");
    referee.assertAccessible();
    ash.mine().shows("Karma", 3);

    referee.press("Table");
    referee.live().party().press("Horror");
    rolling(() -> referee.party().press("Horror"), 5);
    ash.mine().shows("Sanity damage", 5);
    ash.tab("Log").log().line("Horror").reroll(5);
    rolling(() -> ash.notice().press("Wren pays"), 2);
    ash.tab("Sheet").mine().shows("Sanity damage", 2).shows("Karma", 2);

    referee.press("Rules").sees("Karma, after Pseudovolt", "your Might die");
    referee.assertAccessible();
  }
}
