package rushlight.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import rushlight.testing.SeatClient;
import rushlight.testing.SeatedTable;

/** How far back an undo goes. */
class ReachTest extends SeatedTable {
  @Test
  void anUndoReadsBackOnlySoMuchText() {
    var morwen = new SeatClient(referee, campaign).addFoes("ogre", false);
    String tooFar = SeatClient.action(morwen.entry("Ogre"), "Undo");
    rewriteTheNotes(morwen, 0, 30);
    String inReach = SeatClient.action(morwen.addFoes("troll", false).entry("Troll"), "Undo");
    rewriteTheNotes(morwen, 30, 40);
    for (int n = 0; n < Campaign.RECENT; n++) {
      morwen.say("Hush");
    }
    morwen.does(inReach);
    rewriteTheNotes(morwen, 40, 60);

    assertThat(morwen.attempt(tooFar).body()).contains("too far back");
    assertThat(morwen.page().select(".fighter .name").eachText()).containsExactly("Ogre");
  }

  @Test
  void anUndoFromFarBackStoresTheEntriesThatItChangesAndTheyCanBeFound() {
    var morwen = new SeatClient(referee, campaign).addFoes("ogre", false).fullHp("Ogre", 90);
    String undo = SeatClient.action(morwen.edit("Ogre", "HP", "-13").entry("90 → 77"), "Undo");
    for (int n = 0; n < 3 * Campaign.RECENT; n++) {
      morwen.say("Hush");
      if (n == Campaign.RECENT) {
        morwen.edit("Ogre", "HP", "-7");
      }
    }

    morwen.does(undo);

    assertThat(morwen.value("Ogre", "HP")).isEqualTo("83");
    assertThat(referee.get(campaign + "/journal/search?q=83").html().select(".entry").text())
        .contains("HP 90 → 83");
  }

  private static void rewriteTheNotes(SeatClient referee, int from, int to) {
    for (int n = from; n < to; n++) {
      referee.does(
          "do/edit/notes", "field", "notebook.text", "saw", draft(n - 1), "value", draft(n));
    }
  }

  private static String draft(int n) {
    return n < 0 ? "" : n + "a".repeat(19_990);
  }
}
