package rushlight.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import rushlight.testing.Browser;
import rushlight.testing.BrowserTable;
import rushlight.testing.Photos;
import rushlight.testing.SeatClient;

class ShowingTest extends BrowserTable {
  private static final String ZOOMED_WIDTH = "document.querySelector('#zoom img').offsetWidth";

  ShowingTest() {
    super("hosr");
  }

  @Test
  void aPictureChosenByTheRefereeRisesOnAPhoneOnce(@TempDir Path folder) throws IOException {
    Path map = Files.write(folder.resolve("map.png"), Photos.of("png", 900, 600));
    Browser ash = player("Ash");
    referee.press("Menu").open("Handouts").press("Prepare a handout").fill("Title", "The crypt");
    referee.driver().findElement(By.cssSelector("#drawer [type=file]")).sendKeys(map.toString());
    referee.until("send the picture", "document.querySelector('.upload [data-typed]')");
    referee.drawer().press("Prepare a handout").sees("not yet shown");
    SeatClient morwen = new SeatClient(backstage, campaign);
    morwen.press(morwen.sheet("Handouts"), "Show");

    ash.until(
        "see the map", "document.querySelector('#shown[data-open] img')?.naturalWidth === 900");
    ash.driver().findElement(By.cssSelector("#shown img")).click();
    ash.until("see all of it", ZOOMED_WIDTH + " === innerWidth").assertThumbSized();
    ash.press("Zoom in");
    ash.until("see it larger", ZOOMED_WIDTH + " === 2 * innerWidth");
    pinchApart(ash);
    ash.until("see it larger still", ZOOMED_WIDTH + " === 4 * innerWidth").press("Back");
    ash.press("Close");
    morwen.say("Onward");
    ash.log().sees("Onward");
    assertThat(ash.script("return document.querySelector('#shown[data-open]')")).isNull();
  }

  /** Two fingers end twice as far apart as they began. */
  private static void pinchApart(Browser phone) {
    touch(phone, "touchStart", List.of(Map.of("x", 150, "y", 400), Map.of("x", 250, "y", 400)));
    touch(phone, "touchMove", List.of(Map.of("x", 100, "y", 400), Map.of("x", 300, "y", 400)));
    touch(phone, "touchEnd", List.of());
  }

  private static void touch(Browser phone, String type, List<Map<String, Integer>> fingers) {
    phone
        .driver()
        .executeCdpCommand(
            "Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", fingers));
  }
}
