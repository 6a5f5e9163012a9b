package rushlight.engine.run;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import rushlight.engine.state.Lists;
import rushlight.engine.state.Viewer;

/**
 * Changes the past. It rewinds to the first amended entry, and then plays every later entry again
 * in its place, with the dice that it had. Undo, redo, re-rolls and late attacks are all
 * amendments.
 *
 * @param asker the seat that asked. A hand edit that it cannot see is replayed as a difference, so
 *     that the outcome does not reveal the edit
 * @param keepsTurns whether each change of turn ends where it did, whoever can now act
 */
record Replay(Game game, Viewer asker, boolean keepsTurns) {
  /**
   * @param revisions the entries that were not amended, but came out differently
   * @param followUps the moves that are set off for the first time
   */
  record Result(Game game, List<EntryRevision> revisions, List<FollowUp> followUps) {}

  /** What would happen, with placeholders for any new dice. */
  Result preview(List<Entry> amended) {
    return run(amended, PlaceholderRandom.dice(List.of()));
  }

  /**
   * @param amended entries of the log, each with the standing or the faces that it is to have
   * @param dice rolls whatever an entry needs for the first time
   */
  Result run(List<Entry> amended, StepDice dice) {
    Entry first = Collections.min(amended, Comparator.comparing(Entry::number));
    List<Entry> stored = game.log().from(first);
    Map<String, Entry> byId = new HashMap<>();
    amended.forEach(entry -> byId.put(entry.id(), entry));
    ReplayPass pass =
        new ReplayPass(
            this,
            game.before(first).state(),
            Lists.each(stored, it -> byId.getOrDefault(it.id(), it)),
            dice);
    List<Entry> revised = new ArrayList<>();
    List<EntryRevision> revisions = new ArrayList<>();
    for (Entry was : stored) {
      Entry now = pass.next(was, byId.getOrDefault(was.id(), was));
      revised.add(now);
      if (was.stands() && !byId.containsKey(was.id()) && !now.equals(was)) {
        revisions.add(new EntryRevision(was, now));
      }
    }
    Game after = new Game(game.rules(), pass.state(), game.log().endingWith(revised));
    return new Result(after, revisions, pass.followUps());
  }
}
