package rushlight.live;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import rushlight.testing.Browser;
import rushlight.testing.BrowserTable;
import rushlight.testing.Effort;

class TalkTest extends BrowserTable {
  TalkTest() {
    super("hosr");
  }

  @Test
  void aRollOnAPhoneReachesTheRefereeWithNoReload() {
    Browser ash = player("Ash");

    Effort effort = browsers.effortOf(() -> rolling(() -> ash.tab("Log").say("2d6+1 rope"), 3, 5));

    referee.log().line("rope").sees("Ash", "3 5", "9");
    assertThat(effort).isEqualTo(new Effort(1, 1, 0));
    referee.screenshot("talk-laptop");
    ash.screenshot("talk-phone");
  }
}
