package rushlight.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import rushlight.testing.Patron;
import rushlight.testing.Reply;
import rushlight.testing.SeatedTable;
import rushlight.testing.Socket;

/** A feature with a new kind of secret adds a line to {@link #plantEveryKindOfSecret}. */
class SecretsTest extends SeatedTable {
  private static final String NUMBER = "4747";

  private final List<String> markers = new ArrayList<>();
  private final Set<String> tried = new LinkedHashSet<>();
  private final StringBuilder refereeSaw = new StringBuilder();
  private final StringBuilder playerSaw = new StringBuilder();
  private Patron morwen;
  private Patron ash;
  @AutoClose private Socket socket;

  @BeforeEach
  void makeThorn() {
    morwen = new Patron(referee, campaign);
    ash = new Patron(player, campaign).character("Thorn", 30);
    socket = ash.socket();
  }

  private void plantEveryKindOfSecret() {
    String lurker = marker("foe");
    morwen.edit("Options", "Initiative", "SINGLY").addFoes("goblin ×3", false);
    plant(() -> morwen.addFoes(lurker, true));
    markers.add(morwen.idOf(lurker));
    plant(() -> on(lurker, "Add an item", "name", marker("hiddenitem"), "damage", "d8"));
    plant(() -> on(lurker, "Condition", "name", marker("hiddencondition")));
    plant(() -> morwen.press("Start the fight"));
    plant(() -> on("Goblin 1", "Add an item", "name", marker("foeitem")));
    plant(() -> on("Goblin 1", "Condition", "name", marker("foecurse"), "secret", "true"));
    plant(
        () ->
            on(
                "Thorn",
                "Condition",
                "name",
                marker("curse"),
                "secret",
                "true",
                "effect",
                "SAVES_WORSE"));
    plant(() -> ash.press(ash.sheet("Thorn"), "Roll"));
    plant(() -> morwen.does("do/say/party", "text", marker("chat"), "secret", "true"));
    plant(() -> morwen.does("do/say/party", "text", "d20 # " + marker("roll"), "secret", "true"));
    plant(() -> morwen.edit("Thorn", "Referee's notes", marker("notes")));
    plant(() -> morwen.edit("Goblin 1", "Referee's notes", marker("foenotes")));
    plant(() -> morwen.fullHp("Goblin 1", Integer.parseInt(known(NUMBER))));
    plant(() -> on("Goblin 1", "Damage", "amount", "1"));
    plant(() -> on(lurker, "Damage", "amount", "1"));
    plant(() -> on("Goblin 2", "Damage", "amount", "99"), "Morale for");
    plant(() -> IntStream.range(0, 6).forEach(turn -> morwen.press("Next")));
    plant(() -> undoAndRedo(morwen.entry("Goblin 1: HP")));
    plant(() -> undoAndRedo(morwen.entry("Zqroll")));
    plant(() -> undoAndRedo(morwen.entry("Zqcurse")));
    plant(() -> undoAndRedo(morwen.entry("Zqhiddenitem")));
    plant(() -> morwen.press(morwen.sheet(lurker), "Remove"));
    plant(() -> morwen.press("Hour"));
  }

  @Test
  void noSecretReachesAPlayersPageSheetsLogSocketOrRefusals() throws InterruptedException {
    plantEveryKindOfSecret();
    IntStream.range(0, 80).forEach(n -> ash.say("Anything?"));
    ash.wholeLog().forEach(playerSaw::append);
    morwen.say("That is all");
    String message;
    do {
      message = socket.next();
      playerSaw.append(message);
    } while (!message.contains("That is all"));

    for (String marker : markers) {
      Pattern word = Pattern.compile("(?i)\\b" + Pattern.quote(marker) + "\\b");
      assertThat(word.matcher(refereeSaw).find()).as("the referee saw " + marker).isTrue();
      assertThat(playerSaw.toString().lines().filter(word.asPredicate()).distinct())
          .as(marker)
          .isEmpty();
    }
  }

  @Test
  void aHiddenFoeLeavesNoGapInTheNumberingOrTheTurns() {
    morwen.edit("Options", "Initiative", "SINGLY");
    morwen.addFoes("goblin ×2", false).addFoes("goblin", true).addFoes("goblin", false);
    server.dice().fall(6, 5, 4, 3, 2);
    morwen.press("Start the fight");

    List<String> active = new ArrayList<>();
    for (int turn = 0; turn < 5; turn++) {
      active.add(ash.page().expectFirst(".group.active .name").text());
      morwen.press("Next");
    }

    List<String> order = List.of("Thorn", "Goblin 1", "Goblin 2", "Goblin 3");
    assertThat(ash.page().select(".fighter .name").eachText()).isEqualTo(order);
    assertThat(active.stream().distinct()).isEqualTo(order);
    assertThat(ash.page().select(".entry p:contains(Initiative:)")).hasSize(4);
  }

  @Test
  void aHiddenFoeIsRevealedByItsAttack() {
    morwen.addFoes("Lurker", true);
    server.dice().fall(2);

    on("Lurker", "Attack", "target", morwen.idOf("Thorn"));

    assertThat(ash.page().select("#log").text())
        .containsSubsequence("Lurker appears", "HP 30 → 28");
    assertThat(ash.page().select("#fight").text()).contains("Lurker");
  }

  private String marker(String kind) {
    return known("Zq" + kind);
  }

  private String known(String marker) {
    markers.add(marker);
    return marker;
  }

  /** Does something, and then has the player try every way of finding out about it. */
  private void plant(Runnable secret, String... giveaways) {
    secret.run();
    markers.addAll(List.of(giveaways));
    Element page = morwen.page();
    List<Element> seen = new ArrayList<>(List.of(page));
    for (String id : new LinkedHashSet<>(page.select("[data-opens]").eachAttr("data-opens"))) {
      seen.add(referee.get(campaign + "?open=" + id).html().expectFirst("#drawer"));
      playerSaw.append(player.get(campaign + "?open=" + id).body());
    }
    seen.forEach(refereeSaw::append);
    seen.stream()
        .flatMap(part -> part.select("[hx-post]").eachAttr("hx-post").stream())
        .filter(action -> playerSaw.indexOf(action.replace("&", "&amp;")) < 0 && tried.add(action))
        .forEach(this::isRefused);
  }

  private void isRefused(String refereesForm) {
    Reply reply = ash.attempt(refereesForm);
    assertThat(reply.status()).as(refereesForm).isEqualTo(422);
    playerSaw.append(reply.body());
  }

  private void on(String name, String label, String... fields) {
    morwen.press(morwen.sheet(name), label, fields);
  }

  /** Undoes an entry with all that hangs on it, lets the player look, and brings it back. */
  private void undoAndRedo(Element entry) {
    Reply asked = morwen.attempt(Patron.action(entry, "Undo"));
    if (asked.status() != 204) {
      morwen.does(asked.html().expectFirst("form").attr("hx-post"));
    }
    plant(() -> {});
    morwen.press(morwen.entry("Undone"), "Redo");
  }
}
