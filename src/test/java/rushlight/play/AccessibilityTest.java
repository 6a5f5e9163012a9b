package rushlight.play;

import java.util.List;
import org.junit.jupiter.api.Test;

class AccessibilityTest extends ThornsTable {
  @Test
  void everyPagePassesAxeInBothThemes() {
    asReferee.addFoes("goblin ×2", false).addFoes("Lurker", true);
    startTheFight();
    asReferee.say("2d20kh").press(asReferee.entry("2d20kh"), "Undo");
    asAsh.say("d6 listening").press(asAsh.sheet("Thorn"), "Damage", "amount", "8");
    ash.strip().sees("Vigor test");

    referee.assertAccessible().screenshot("table-laptop").fight().open("Goblin 1");
    referee.assertAccessible().screenshot("sheet-laptop");
    for (String tab : List.of("Sheet", "Fight", "Party", "Log")) {
      ash.tab(tab).assertAccessible().screenshot(tab + "-phone");
    }

    thePlainPagesPassAxe();
  }

  private void thePlainPagesPassAxe() {
    for (String path : List.of("/", campaign + "/invite", campaign + "/device", "/c/nowhere")) {
      referee.visit(server.url() + path).assertAccessible();
    }
    ash.driver().manage().deleteAllCookies();
    ash.visit(backstage.get(campaign + "/invite").sharedLink()).assertAccessible();
    ash.visit(server.url() + "/sign-in").assertAccessible();
  }
}
