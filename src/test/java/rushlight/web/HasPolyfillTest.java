package rushlight.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import rushlight.testing.Browser;
import rushlight.testing.BrowserTable;
import rushlight.testing.SeatClient;

/** Runs the polyfill in a browser that does have {@code :has()}, and compares the two. */
class HasPolyfillTest extends BrowserTable {
  private static final String STYLES =
      """
      document.getAnimations().forEach((it) => it.finish());
      return [...document.querySelectorAll("body, body *")].map((element) => {
        const style = getComputedStyle(element);
        const { x, y, width, height } = element.getBoundingClientRect();
        return [element.className, x, y, width, height, style.color, style.background].join();
      });""";

  HasPolyfillTest() {
    super("hosr");
  }

  @Test
  void aPageLooksTheSameWithThePolyfill() {
    Browser ash = player("Ash");
    new SeatClient(backstage, campaign).say("Onward");
    ash.log().sees("Onward");
    referee.log().sees("Onward");

    for (Browser browser : List.of(referee, ash)) {
      Object before = browser.script(STYLES);
      browser.script("return polyfillHas()");

      assertThat(browser.script("return document.styleSheets[0]?.disabled ?? true"))
          .isEqualTo(true);
      assertThat(browser.script(STYLES)).isEqualTo(before);
    }
  }
}
