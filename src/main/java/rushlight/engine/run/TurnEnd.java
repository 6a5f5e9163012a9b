package rushlight.engine.run;

import java.util.List;
import java.util.Optional;
import rushlight.engine.state.Lists;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Fight;

/** The latest change of turn, which can be taken back so long as nobody has acted since. */
record TurnEnd(Game game, Entry entry) {
  static Optional<TurnEnd> after(Game game, Entry earlier) {
    return game.log()
        .latest(entry -> entry.effect().touches(Fight.TURN))
        .filter(end -> end.number() > earlier.number())
        .filter(
            end ->
                game.log().from(end).stream()
                    .noneMatch(entry -> entry.stands() && entry.effect().touches(Fight.ACTED)))
        .map(end -> new TurnEnd(game, end));
  }

  /** Whether the turn ended because nobody was left to act, and not because it was cut short. */
  boolean cameByItself() {
    return entry.order().moment().round() > 0 && waitedFor(game.before(entry)).isEmpty();
  }

  boolean endsTheTurnOf(Entry other) {
    return other.order().moment().turn() == entry.order().moment().turn();
  }

  /** Whether another form of the game waits for someone who could not act when the turn ended. */
  boolean wouldSkipSomeoneIn(Game other) {
    return !waitedFor(game.before(entry)).containsAll(waitedFor(other));
  }

  private static List<Creature> waitedFor(Game game) {
    Fight fight = game.scene().fight();
    return Lists.those(fight.fighters(), fight::waitsFor);
  }
}
