package rushlight.engine.run;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import rushlight.engine.state.Lists;
import rushlight.engine.state.Viewer;

/** Works out what goes with an undone entry: an attack's declaration, and the end of its turn. */
record UndoScope(Game game, Viewer by) {
  /** The entry and whatever goes with it, each marked as undone. */
  List<Entry> of(Entry root) {
    List<Entry> undone = new ArrayList<>();
    if (CommandChecks.canWithdraw(game.rules(), root.order().command())) {
      undone.add(root.now(Entry.Standing.WITHDRAWN));
      declarationsOf(root).forEach(entry -> undone.add(entry.now(Entry.Standing.UNDONE)));
    } else {
      undone.add(root.now(Entry.Standing.UNDONE));
    }
    TurnEnd.after(game, root)
        .filter(end -> by.referee() || end.entry().faces().isEmpty())
        .filter(end -> givesTurnBack(end, undone))
        .ifPresent(end -> undone.add(end.entry().now(Entry.Standing.UNDONE)));
    return undone;
  }

  /** A declaration of several attacks stays until the last of them is undone. */
  private List<Entry> declarationsOf(Entry root) {
    List<String> attacks =
        new EntryReplayer(game.rules(), List.of(), by, true)
            .withdrawn(game.before(root).state(), root)
            .effect()
            .removed();
    Set<String> withdrawn = new HashSet<>(attacks);
    game.log().entries().stream()
        .filter(entry -> entry.standing() == Entry.Standing.WITHDRAWN)
        .forEach(entry -> withdrawn.addAll(entry.effect().removed()));
    return game.log().entries().stream()
        .filter(entry -> entry.stands() && !Collections.disjoint(entry.effect().created(), attacks))
        .filter(entry -> withdrawn.containsAll(entry.effect().created()))
        .toList();
  }

  /** Whether the turn ended because of what is undone, and someone could now act in it. */
  private boolean givesTurnBack(TurnEnd end, List<Entry> undone) {
    Entry root = undone.get(0);
    boolean sameClick = end.entry().key().equals(root.key());
    if (!sameClick && !end.cameByItself()) {
      return false;
    }
    Replay.Result without =
        new Replay(game, by, true)
            .preview(Lists.plus(undone, end.entry().now(Entry.Standing.UNDONE)));
    boolean changesThatTurn =
        end.endsTheTurnOf(root)
            || without.revisions().stream()
                .anyMatch(it -> end.endsTheTurnOf(it.was()) && it.changesTheResult());
    return (sameClick || changesThatTurn) && end.wouldSkipSomeoneIn(without.game());
  }
}
