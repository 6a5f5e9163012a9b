package rushlight.engine.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import rushlight.engine.api.Move;
import rushlight.engine.state.Viewer;

/**
 * Adds an attack to the blow that its target has already taken this turn, so that nothing counts
 * twice. The blow, and whatever came of it, moves to the end of the log and is played again there.
 */
final class LateAttack {
  private LateAttack() {}

  /** Empty if there is no blow to add to, and the command has to be a step of its own. */
  static Optional<Replay.Result> gather(Game game, IssuedCommand order, String key, StepDice dice) {
    Command command = order.command();
    if (!CommandChecks.hasTrait(game.rules(), command, Move.Trait.GATHERS)) {
      return Optional.empty();
    }
    CommandChecks.checked(game.scene(), order.by(), command);
    return game.log()
        .latest(it -> it.nature() == Entry.Nature.PLAY && it.order().command().equals(command))
        .flatMap(blow -> moveToEnd(game, blow, key, dice))
        // If the late attack was itself a result of the blow, it is still unrolled here.
        .filter(
            result -> CommandChecks.matching(result.game().scene(), order.by(), command).isEmpty());
  }

  private static Optional<Replay.Result> moveToEnd(
      Game game, Entry blow, String key, StepDice dice) {
    Entry overtaken = blow.now(Entry.Standing.OVERTAKEN);
    List<EntryRevision> consequences =
        new Replay(game, Viewer.SYSTEM, false).preview(List.of(overtaken)).revisions();
    if (consequences.stream().anyMatch(EntryRevision::overrules)) {
      return Optional.empty();
    }
    List<Entry> amended = new ArrayList<>();
    Log log = game.log();
    for (Entry entry :
        Stream.concat(Stream.of(blow), consequences.stream().map(EntryRevision::was)).toList()) {
      Entry copy = entry.movedTo(log.nextNumber(), key);
      log = log.plus(copy.now(Entry.Standing.DROPPED));
      amended.add(entry.equals(blow) ? overtaken : entry.now(Entry.Standing.REPLACED));
      amended.add(copy);
    }
    return Optional.of(new Replay(game.with(log), Viewer.SYSTEM, false).run(amended, dice));
  }
}
