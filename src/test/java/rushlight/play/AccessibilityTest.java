package rushlight.play;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import rushlight.testing.Browser;
import rushlight.testing.Device;

class AccessibilityTest extends ThornsTable {
  @Test
  void theCampaignPagePassesAxeInBothThemes() {
    asReferee.addFoes("goblin ×2", false).addFoes("Lurker", true);
    startTheFight();
    asReferee.say("2d20kh").press(asReferee.entry("2d20kh"), "Undo");
    asAsh.say("d6 listening").press(asAsh.sheet("Thorn"), "Damage", "amount", "8");
    ash.strip().sees("Vigor test");

    check(referee, "table-laptop");
    referee.fight().open("Goblin 1");
    check(referee, "sheet-laptop");
    for (String tab : List.of("Sheet", "Fight", "Party", "Log")) {
      check(ash.tab(tab), tab.toLowerCase(Locale.ROOT) + "-phone");
    }
  }

  @Test
  void thePlainPagesPassAxeInBothThemes() {
    String invite = backstage.get(campaign + "/invite").sharedLink();
    for (String path : List.of("/", campaign + "/invite", campaign + "/device", "/c/nowhere")) {
      check(referee.visit(server.url() + path));
    }
    Browser stranger = browsers.open("Stranger", Device.PHONE);
    check(stranger.visit(invite));
    check(stranger.visit(server.url() + "/sign-in"));
  }

  private static void check(Browser browser, String screenshot) {
    check(browser);
    browser.screenshot(screenshot);
  }

  private static void check(Browser browser) {
    browser.theme("dark").assertAccessible().theme("light").assertAccessible();
  }
}
