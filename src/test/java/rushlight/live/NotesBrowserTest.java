package rushlight.live;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import rushlight.testing.Browser;
import rushlight.testing.BrowserTable;
import rushlight.testing.SeatClient;

class NotesBrowserTest extends BrowserTable {
  NotesBrowserTest() {
    super("hosr");
  }

  @Test
  void twoWritersInOneNoteBothKeepTheirWordsEvenIfItIsRemoved() {
    new SeatClient(backstage, campaign)
        .does("do/note.start/party", "title", "Leads", "text", "A bell");
    Browser ash = player("Ash").visit(server.url() + campaign + "/journal").live();
    referee.visit(server.url() + campaign + "/journal").live();

    ash.press("Edit").fill("Text", "A bronze bell");
    referee.press("Edit").fill("Title", "Clues").fill("Text", "An iron bell").press("Save");
    ash.sees("Clues", "An iron bell").press("Save");
    referee.sees(
        "An iron bell At the same time, Ash wrote: A bronze bell", "both versions are kept");
    ash.assertAccessible().press("Edit").fill("Text", "Half a thought");
    assertThat(ash.field("Title").getDomProperty("value")).isEqualTo("Clues");

    referee.press("Edit").press("Remove");
    ash.has("is removed");
    assertThat(ash.field("Text").getDomProperty("value")).isEqualTo("Half a thought");
  }
}
