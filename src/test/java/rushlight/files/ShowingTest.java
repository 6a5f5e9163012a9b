package rushlight.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import rushlight.testing.Browser;
import rushlight.testing.BrowserTable;
import rushlight.testing.Patron;
import rushlight.testing.Photos;

class ShowingTest extends BrowserTable {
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
    Patron morwen = new Patron(backstage, campaign);
    morwen.press(morwen.sheet("Handouts"), "Show");

    ash.until(
        "see the map", "document.querySelector('#shown[data-open] img')?.naturalWidth === 900");
    ash.press("Close");
    morwen.say("Onward");
    ash.log().sees("Onward");
    assertThat(ash.script("return document.querySelector('#shown[data-open]')")).isNull();
  }
}
