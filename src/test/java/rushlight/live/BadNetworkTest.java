package rushlight.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import rushlight.testing.Await;
import rushlight.testing.FaultyProxy;

/** Ash's phone reaches the server through a proxy that fails. */
class BadNetworkTest extends ThornsTable {
  private static final String COMMANDS = "POST /c/";
  private static final String WAITING = "Waiting for the server";

  @AutoClose private FaultyProxy proxy;

  @BeforeEach
  void goThroughTheProxy() throws IOException {
    proxy = new FaultyProxy(server);
    ash.visit(proxy.url() + campaign).live().impatient();
  }

  @Test
  void anEditWhoseReplyIsLostActsOnceThroughASecondEnterAndARestart() {
    proxy.loseRepliesTo(COMMANDS);
    ash.mine().enter("HP", "-2");
    ash.sees(WAITING);
    ash.screenshot("waiting-phone");
    ash.strip().shows("HP", 4);
    ash.keys(Keys.ENTER);
    server.restart();
    proxy.mend();

    ash.seesNo(WAITING).seesNo("The connection is down");
    assertThat(asReferee.value("Thorn", "HP")).isEqualTo("4");
    assertThat(ash.notice().text()).isEmpty();
    ash.live().mine().enter("HP", "-2").shows("HP", 2);
  }

  @Test
  void theSameFoeCanBeTappedNextRoundWhileTheLastTapIsStillUnanswered() {
    asReferee.addFoes("ogre", false).fullHp("Ogre", 30).edit("Ogre", "Armour", 0);
    startTheFight();
    proxy.loseRepliesTo(COMMANDS);
    rolling(() -> ash.fight().press("Thorn attacks").sees("Round 1 · Foes"), 3);
    asReferee.press("Next");
    ash.fight().sees("Round 2");

    server.dice().fall(2);
    ash.fight().press("Thorn attacks");
    proxy.mend();

    referee.fight().in("Ogre").shows("HP", 25);
  }

  @Test
  void commandsMadeWhileTheLineIsCutArriveInOrderAndTheWarningsGo() {
    proxy.cut();
    ash.tab("Log").say("One").say("Two").say("Two");
    ash.sees("The connection is down", WAITING);
    ash.screenshot("offline-phone");
    asReferee.say("Meanwhile");
    proxy.mend();

    ash.seesNo(WAITING).seesNo("The connection is down");
    asReferee.say("Done");
    assertThat(ash.log().sees("Done").text())
        .containsSubsequence("Meanwhile", "One", "Two", "Two", "Done")
        .containsOnlyOnce("One")
        .containsOnlyOnce("Meanwhile");
  }

  @Test
  void anUnansweredCommandOutlastsAReload() {
    proxy.answer(COMMANDS, 502);
    ash.mine().enter("HP", "-2");
    assertThat(ash.sees(WAITING).allText()).doesNotContain("faulty-proxy");

    ash.reload().sees(WAITING);
    proxy.mend();

    ash.strip().shows("HP", 4);
  }

  @Test
  void aProxysRefusalIsToldInOurWordsAndKeepsWhatWasTyped() {
    proxy.answer(COMMANDS, 413);
    ash.tab("Log").say("A long tale").notice().sees("more than the proxy");

    assertThat(ash.allText()).doesNotContain("faulty-proxy");
    proxy.mend();
    ash.press("Send");
    ash.log().sees("A long tale");
    ash.notice().seesNo("proxy");
  }

  @Test
  void aPageWhoseSocketFallsSilentNoticesAndCatchesUp() {
    ash.script("Object.assign(linkTimes, { quietMs: 100, deadlineMs: 1000 })");
    asReferee.edit("Thorn", "HP", 5);
    ash.strip().shows("HP", 5);

    proxy.stall();
    asReferee.edit("Thorn", "HP", 1);
    ash.sees("The connection is down");
    proxy.stallOpenConnections();
    proxy.mend();

    ash.seesNo("The connection is down").has("HP 5 → 1");
  }

  @Test
  void aPageThatWasAwaySaysWhatBecameOfItsSeat() {
    whileAway(() -> backstage.post(newestSeat() + "/remove").location());
    assertThat(ash.sees("Your seat at this table was removed").text()).doesNotContain("Thorn");

    sitAgainAs("Bryn");
    whileAway(
        () ->
            server
                .visitor()
                .submit(backstage.post(newestSeat() + "/link").sharedPath())
                .location());
    ash.sees("Your seat has moved to another device");

    sitAgainAs("Col");
    whileAway(() -> backstage.post(campaign + "/delete", "name", "The Sunken Abbey").location());
    ash.sees("This campaign has been deleted");
  }

  @Test
  void aPlainFormTappedTwiceOnASlowLinkLeadsToItsSuccessPage() {
    String link =
        backstage.post(campaign + "/seats", "newcomer", "Bryn", "role", "PLAYER").sharedPath();
    ash.driver().manage().deleteAllCookies();
    ash.visit(proxy.url() + link);

    proxy.delay(Duration.ofMillis(400));
    ash.script(
        "const button = document.querySelector('form button'); button.click(); setTimeout(() => button.click(), 180)");
    Await.until("the table opens", () -> ash.driver().getCurrentUrl().endsWith(campaign));
    proxy.mend();

    ash.live().sees("Roll a character");
  }

  private void whileAway(Runnable change) {
    proxy.cut();
    ash.sees("The connection is down");
    change.run();
    proxy.mend();
  }

  private void sitAgainAs(String name) {
    ash.as(server.player(backstage, campaign, name), proxy.url());
    ash.visit(proxy.url() + campaign).live().impatient();
  }

  private String newestSeat() {
    var seats = server.app().lobby().seats().of(campaign.substring("/c/".length()));
    return campaign + "/seats/" + seats.get(seats.size() - 1).id();
  }
}
