package rushlight.live;

import org.junit.jupiter.api.Test;

class UndoBrowserTest extends ThornsTable {
  @Test
  void theRefereeSeesWhatAnUndoChangesAndLaterGoesBack() {
    asAsh.edit("Thorn", "HP", 3);
    theGoblinTurnsOnThorn();
    rolling(() -> referee.press("Resolve"), 2);
    rolling(() -> asReferee.press("Next").press("Resolve"), 4);
    rolling(() -> ash.strip().line("Vigor test").press("Roll"), 19);
    referee.party().in("Thorn").sees("Down");

    referee.log().line("HP 3 → 1").press("Undo");
    referee.notice().sees("changes what came after it", "Vigor 10 → 7", "Vigor 10 → 9");
    referee.screenshot("undo-question").notice().press("Undo it");

    referee.party().in("Thorn").shows("Vigor", 9);
    ash.log().has("HP 3 → 0", "Vigor 10 → 9", "Undone: Goblin hits Thorn");

    referee.log().tap("Round 1 · Foes to act").press("Go back to here");
    referee.screenshot("go-back").notice().sees("Goblin hits Thorn").press("Go back");

    referee.party().in("Thorn").shows("HP", 3).shows("Vigor", 10);
  }
}
