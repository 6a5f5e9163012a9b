package rushlight.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import rushlight.testing.BrowserTable;
import rushlight.testing.FaultyProxy;

/** The bestiary's forms, which are not game commands, sent through a proxy that fails. */
class BadNetworkPagesTest extends BrowserTable {
  @AutoClose private FaultyProxy proxy;

  BadNetworkPagesTest() {
    super("hosr");
  }

  @BeforeEach
  void startTheProxy() throws IOException {
    proxy = new FaultyProxy(server);
  }

  @Test
  void aPasteWhoseReplyIsLostIsKeptOnce() {
    referee.visit(proxy.url() + campaign + "/bestiary#paste").live().impatient();
    referee.fill("Monsters and tables", "Bog hag: 6 HP, 12 STR, claws (d8)");
    referee.offers("Keep");

    proxy.loseRepliesTo("/bestiary/keep");
    referee.press("Keep").sees("Waiting for the server");
    referee.screenshot("waiting-laptop");
    proxy.mend();

    referee.sees("Kept 1 monster").seesNo("Waiting for the server");
    referee.until("empty the box", "document.getElementById('paste-text').value === ''");
    assertThat(backstage.get(campaign + "/bestiary/search?name=Bog+hag").html().select(".own"))
        .hasSize(1);
  }

  @Test
  void anImportThatIsNeverAnsweredMakesOneCampaignWhenItIsChosenAgain(@TempDir Path folder)
      throws IOException {
    Path file = Files.write(folder.resolve("abbey.json"), backstage.bytes(campaign + "/export"));
    referee.visit(proxy.url());

    proxy.answer("POST /import", 413);
    choose(file);
    assertThat(referee.sees("more than the proxy").allText()).doesNotContain("faulty-proxy");
    proxy.mend();
    proxy.replaceRepliesTo("POST /import", 502);
    choose(file);
    referee.sees("The server has not answered");
    proxy.mend();
    choose(file);

    referee.until("open the campaign", "location.pathname.endsWith('/files')");
    assertThat(backstage.get("/").html().select("a[href^=/c/]:contains(Abbey)")).hasSize(2);
  }

  @Test
  void aReloadShowsTheSameLinkButAPageThatWasGoneBackToHasANewKey() {
    referee.visit(server.url() + campaign + "/device").press("Make the link");
    String link = referee.field("Link").getDomProperty("value");

    referee.driver().navigate().refresh();
    assertThat(referee.field("Link").getDomProperty("value")).isEqualTo(link);

    String key = "return document.querySelector('[name=formKey]').value";
    Object used = referee.visit(server.url()).script(key);
    referee.script("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))");
    assertThat(referee.script(key)).isNotEqualTo(used);
  }

  private void choose(Path file) {
    referee.driver().findElement(By.cssSelector("[data-upload]")).sendKeys(file.toString());
  }
}
