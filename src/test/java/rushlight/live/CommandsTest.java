package rushlight.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import rushlight.testing.Background;
import rushlight.testing.Reply;
import rushlight.testing.SeatClient;
import rushlight.testing.SeatedTable;
import rushlight.testing.Socket;
import rushlight.testing.Visitor;

class CommandsTest extends SeatedTable {
  private SeatClient morwen;
  private SeatClient ash;

  @BeforeEach
  void makeThorn() {
    morwen = new SeatClient(referee, campaign);
    ash = new SeatClient(player, campaign).character("Thorn", 4);
  }

  @Test
  void aNoteSavedFromAnOlderPageLeavesANewerChangeAlone() {
    Element older = ash.sheet("Thorn");

    morwen.edit("Thorn", "HP", 1);
    ash.edit(older, "Notes", "Owes the ferryman.");

    assertThat(morwen.value("Thorn", "HP")).isEqualTo("1");
    assertThat(morwen.value("Thorn", "Notes")).isEqualTo("Owes the ferryman.");
  }

  @Test
  void nothingTypedForHitPointsIsStoredOutOfBounds() {
    for (String typed : List.of("50", "", "abc", "99999999999999999999")) {
      Reply refusal = ash.attemptEdit(ash.sheet("Thorn"), "HP", typed);
      assertThat(refusal.status()).as(typed).isEqualTo(422);
      assertThat(refusal.html().text()).contains("HP");
    }
    assertThat(ash.value("Thorn", "HP")).isEqualTo("4");
    assertThat(ash.edit("Thorn", "HP", "-3").value("Thorn", "HP")).isEqualTo("1");
    assertThat(ash.edit("Thorn", "HP", "-3").value("Thorn", "HP")).isEqualTo("0");
    assertThat(ash.edit("Thorn", "HP", "+50").value("Thorn", "HP")).isEqualTo("4");
  }

  @Test
  void aRetriedCommandActsOnceEvenAfterARestart() {
    String hurt = SeatClient.action(ash.sheet("Thorn"), "Damage");

    assertThat(ash.send("one-click", hurt, "amount", "1").status()).isEqualTo(204);
    assertThat(ash.send("one-click", hurt, "amount", "1").status()).isEqualTo(204);
    server.restart();
    assertThat(ash.send("one-click", hurt, "amount", "1").status()).isEqualTo(204);

    assertThat(ash.value("Thorn", "HP")).isEqualTo("3");
  }

  @Test
  void twoPeopleWhoPressOneButtonAtOnceRollOnce() {
    morwen.press("Call for a roll", "save", morwen.page().select("[name=save] option").val());
    String roll = SeatClient.action(ash.page().expectFirst("#strip"), "Roll");

    var presses =
        Stream.of(morwen, ash)
            .map(who -> Background.get(() -> who.attempt(roll).status()))
            .toList();

    assertThat(presses.stream().map(CompletableFuture::join)).containsExactlyInAnyOrder(204, 422);
    assertThat(morwen.page().select(".entry:contains(needing)")).hasSize(1);
  }

  @Test
  void anEntryFromLongAgoCanBeUndoneAndRedone() throws InterruptedException {
    morwen.edit("Thorn", "HP", 1);
    String undo = SeatClient.action(morwen.entry("HP 4 → 1"), "Undo");
    IntStream.range(0, 100).forEach(n -> ash.say("Still here"));
    assertThat(morwen.page().text()).doesNotContain("HP 4 → 1");

    try (Socket socket = ash.socket()) {
      socket.next();
      morwen.does(undo);
      assertThat(socket.next()).contains("Undone: Thorn: HP 4 → 1");
    }
    server.restart();

    assertThat(ash.value("Thorn", "HP")).isEqualTo("4");
    assertThat(ash.wholeLog().get(1).select(".struck").text()).contains("HP 4 → 1");
    morwen.press(morwen.entry("Undone"), "Redo");
    assertThat(ash.value("Thorn", "HP")).isEqualTo("1");
  }

  @Test
  void aSeatThatMovesClosesTheSocketThatItLeavesBehind() throws InterruptedException {
    try (Socket old = ash.socket()) {
      old.next();
      String link = campaign + "/seats/" + seats().get(1).id() + "/link";
      server.visitor().submit(referee.post(link).sharedPath()).location();
      morwen.say("After the move");

      assertThat(old.closeCode()).isEqualTo(4401);
      assertThat(old.received()).noneMatch(message -> message.contains("After the move"));
    }
  }

  @Test
  void aStrangerOrAnotherCampaignsRefereeReadsAndChangesNothing() {
    Visitor rival = server.account("Rival");
    var theirs = new SeatClient(rival, server.campaign(rival, "Elsewhere"));
    String thorn = ash.idOf("Thorn");
    String entry = ash.entry("rolls up").id().replace("entry-", "");
    String before = morwen.page().html();

    for (Visitor outsider : List.of(server.visitor(), rival)) {
      List<Reply> replies =
          List.of(
              outsider.get(campaign + "?open=" + thorn),
              outsider.get(campaign + "/log?before=" + entry),
              new SeatClient(outsider, campaign).attempt("do/say/party", "text", "Hello"));
      assertThat(replies).allMatch(it -> it.status() >= 300 && !it.body().contains("Thorn"));
      assertThatThrownBy(() -> outsider.socket(campaign + "/live"))
          .hasMessageContaining("Failed to upgrade");
    }
    assertThat(theirs.attempt("do/vitals.hurt/" + thorn, "amount", "1").status()).isEqualTo(422);
    assertThat(rival.get(theirs.campaign() + "?open=" + thorn).body()).doesNotContain("Thorn");
    assertThat(rival.get(theirs.campaign() + "/log?before=" + entry).body()).isBlank();
    assertThat(morwen.page().html()).isEqualTo(before);
  }

  @Test
  void aPlayerCannotSendAFormThatOnlyAnotherSeatWasGiven() {
    var bryn = new SeatClient(server.player(referee, campaign, "Bryn"), campaign);
    morwen.addFoes("goblin", false);
    Set<String> others = actions(morwen, "Thorn");
    others.addAll(actions(morwen, "Goblin"));
    others.removeAll(actions(bryn, "Thorn"));
    String before = morwen.page().html();

    assertThat(others)
        .hasSizeGreaterThan(30)
        .allSatisfy(
            action ->
                assertThat(
                        bryn.attempt(action, "value", "-1", "amount", "1", "name", "Mud").status())
                    .as(action)
                    .isEqualTo(422));
    assertThat(morwen.page().html()).isEqualTo(before);
  }

  @Test
  void noGetChangesAnything() {
    String before = morwen.page().html();

    assertThat(actions(morwen, "Thorn"))
        .isNotEmpty()
        .allSatisfy(action -> assertThat(referee.get(action).status()).isIn(404, 405));
    assertThat(morwen.page().html()).isEqualTo(before);
  }

  private static Set<String> actions(SeatClient who, String open) {
    return new HashSet<>(who.sheet(open).root().select("[hx-post]").eachAttr("hx-post"));
  }
}
