package rushlight.hosting;

import org.junit.jupiter.api.Test;
import rushlight.testing.BrowserTable;

class RestartTest extends BrowserTable {
  RestartTest() {
    super("hosr");
  }

  @Test
  void anOpenPageComesBackByItselfAndShowsWhatItMissed() {
    server.restart();
    backstage.say(campaign, "Said while you were away");

    referee.log().sees("Said while you were away");
    referee.live().say("And on we go").log().sees("And on we go");
  }
}
