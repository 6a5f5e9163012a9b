package rushlight.engine.run;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import rushlight.engine.state.Lists;
import rushlight.engine.state.Viewer;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Fight;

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
    turnEndedBy(root)
        .map(end -> end.now(Entry.Standing.UNDONE))
        .filter(end -> givesTurnBack(Lists.plus(undone, end), end))
        .ifPresent(undone::add);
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

  /** The latest change of turn, if the same click caused it and nobody has acted since. */
  private Optional<Entry> turnEndedBy(Entry root) {
    return game.log()
        .latest(entry -> entry.effect().touches(Fight.TURN))
        .filter(end -> end.number() > root.number() && end.key().equals(root.key()))
        .filter(end -> by.referee() || end.faces().isEmpty())
        .filter(
            end ->
                game.log().from(end).stream()
                    .noneMatch(entry -> entry.stands() && entry.effect().touches(Fight.ACTED)));
  }

  private boolean givesTurnBack(List<Entry> undone, Entry end) {
    Game after = new Replay(game, by, true).preview(undone).game();
    return !waitedFor(game.before(end)).containsAll(waitedFor(after));
  }

  private static List<Creature> waitedFor(Game game) {
    Fight fight = game.scene().fight();
    return Lists.those(fight.fighters(), fight::waitsFor);
  }
}
