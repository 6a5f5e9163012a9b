package rushlight.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import rushlight.testing.Browser;
import rushlight.testing.Effort;
import rushlight.testing.SeatClient;

class DiceAtTheTableTest extends ThornsTable {
  @Test
  void aHitGoesThroughArmourHitPointsVigorAndTheTestInTwoClicks() {
    asAsh.press(asAsh.sheet("Thorn"), "Add an item", "name", "Jerkin (new)");
    asAsh.edit("Jerkin", "Armour", 1).press(asAsh.sheet("Thorn"), "Wear").edit("Thorn", "HP", 3);
    theGoblinTurnsOnThorn();

    Effort effort =
        browsers.effortOf(
            () -> {
              rolling(() -> referee.press("Resolve"), 6);
              rolling(() -> ash.strip().line("Vigor test").press("Roll"), 9);
            });

    assertThat(effort).isEqualTo(new Effort(2, 0, 0));
    referee.party().in("Thorn").shows("HP", 0).shows("Vigor", 8).sees("Down");
    ash.log().has("− 1 armour = 5", "HP 3 → 0", "Vigor 10 → 8", "fails a Vigor test");
  }

  @Test
  void aPlayerTypesInTheFacesOfRealDice() {
    ash.press("Menu").press("Use real dice");
    ash.mine().in("Vigor").press("Roll");
    ash.screenshot("real-dice-phone").strip().press("7");
    referee.log().line("passes a Vigor test").sees("7");

    ash.tab("Log").say("2d6 rope").strip().enter("Real 2d6", "7 1");
    ash.notice().sees("A face");
    ash.strip().enter("Real 2d6", "6 1");

    referee.log().line("rope").sees("6 1", "7");
    referee.until("mark three dice", "document.querySelectorAll('#log .die.real').length === 3");
  }

  @Test
  void theRefereeCallsForARollAndWatchesTheAnswersArrive() {
    new SeatClient(server.player(backstage, campaign, "Bryn"), campaign).character("Wick", 4);
    asReferee.edit("Wick", "Maximum Finesse", 10).edit("Wick", "Finesse", 10);
    referee.party().sees("Wick");

    referee.press("Call for a roll").pick("Roll", "Finesse").fill("What for", "the pit");
    referee.press("Call for a roll");
    referee.strip().sees("Thorn Finesse test (the pit)", "Wick Finesse test (the pit)");
    rolling(() -> ash.strip().seesNo("Wick").line("the pit").press("Roll"), 4);

    referee.log().sees("Thorn passes a Finesse test (the pit)");
    referee.strip().seesNo("Thorn");
    rolling(() -> referee.strip().line("Wick").press("Roll"), 19);
    ash.log().has("Wick fails a Finesse test (the pit)");
  }

  @Test
  void aPlayerSpendsKarmaOnADieInTheLog() {
    theGoblinTurnsOnThorn();
    rolling(() -> asReferee.press("Resolve"), 5);
    ash.strip().shows("HP", 1);

    ash.tab("Log").log().line("HP 6 → 1").reroll(5);
    rolling(() -> ash.notice().press("Thorn pays"), 2);

    referee.party().in("Thorn").shows("HP", 4).shows("Karma", 2);
    referee.log().sees("for a re-roll", "HP 6 → 4");
  }

  @Test
  void theRefereeRunsARoundFromTheKeyboard() {
    asReferee.addFoes("goblin", false);
    startTheFight();

    referee.keys("n").fight().sees("Round 1 · Foes");
    referee.keys("s").offers("Resolve");
    rolling(() -> referee.keys("r"), 2);
    referee.party().shows("HP", 4);

    referee.keys("/", "run, all of you", Keys.ENTER).log().sees("run, all of you");
    referee.keys(Keys.ESCAPE, "?").sees("Next turn");
    referee.keys(Keys.ESCAPE).seesNo("Next turn");
    asReferee.edit("Thorn", "HP", 1);
    referee.party().shows("HP", 1);
    referee.keys("u").party().shows("HP", 4);
  }

  @Test
  void bothScreensShowTheSameOrderEachTimeInitiativeIsRolled() {
    asReferee.edit("Options", "Initiative", "SIDES");
    asReferee.edit("Options", "Initiative dice are rolled", "EACH_ROUND");
    asReferee.addFoes("goblin", false);
    rolling(() -> asReferee.press("Start the fight"), 5, 2);

    for (int round = 1; round <= 5; round++) {
      boolean partyFirst = round % 2 == 1;
      List<String> order = partyFirst ? List.of("The party", "Foes") : List.of("Foes", "The party");
      bothShow(round, order, order.get(0));
      asReferee.press("Next");
      bothShow(round, order, order.get(1));
      // Whichever side rolls first gets the lower die, so the order turns round.
      rolling(() -> asReferee.press("Next"), 1, round + 1);
    }
  }

  private void bothShow(int round, List<String> order, String active) {
    String names =
        "return [...document.querySelectorAll(arguments[0])].map((it) => it.textContent)";
    for (Browser screen : List.of(referee, ash)) {
      screen.fight().has("Round " + round + " · " + active);
      assertThat(screen.script(names, ".group h3")).isEqualTo(order);
      assertThat(screen.script(names, ".group.active h3")).isEqualTo(List.of(active));
    }
  }
}
