package rushlight.game;

import java.util.List;
import java.util.Set;
import rushlight.rules.Doubt;
import rushlight.rules.Lists;
import rushlight.rules.Option;
import rushlight.rules.Refusal;
import rushlight.rules.Viewer;
import rushlight.rules.Words;

/** Reverses an entry with all that hangs on it, and brings them back. */
final class Undo {

  private final Play play;
  private final Game game;

  Undo(Play play) {
    this.play = play;
    this.game = play.game();
  }

  void undo(Order order) {
    Viewer by = order.by();
    Entry root = game.entry(order);
    Refusal.unless(root.stands(), "That has already been undone.");
    Refusal.unless(root.mayBeUndoneBy(by), "Only the referee can undo that.");
    // What it is refused for must not turn on a secret step, which would give that away.
    List<Entry> reached =
        game.log()
            .chain(root, (later, earlier) -> knows(by, later) || later.key().equals(earlier.key()));
    List<Entry> going = Lists.those(reached, entry -> knows(by, entry));
    Refusal.unless(
        going.stream().allMatch(entry -> entry.mayBeUndoneBy(by)),
        "Something later hangs on that, so only the referee can undo it.");
    confirm(order, going);
    List<Entry> chain = withSecretsOn(reached);
    Set<String> gone = ids(going);
    List<Entry> kept = Lists.those(chain, entry -> !gone.contains(entry.id()));
    play.become(game.reversing(chain, Entry.Standing.UNDONE));
    kept.forEach(entry -> play.mark(entry, Entry.Standing.DROPPED));
    record(order, going);
    new Rerun(play, by).restore(kept);
  }

  /** A secret step that only looked at these stands as it is, and so does all that hangs on it. */
  private List<Entry> withSecretsOn(List<Entry> reached) {
    Set<String> ids = ids(reached);
    return game.log()
        .chain(
            reached.get(0),
            (later, earlier) ->
                ids.contains(later.id())
                    || !ids.contains(earlier.id())
                    || later.effect().restsOn(earlier.effect()));
  }

  private static boolean knows(Viewer by, Entry entry) {
    return entry.mayBeUndoneBy(by) || entry.isSeenBy(by);
  }

  private static Set<String> ids(List<Entry> entries) {
    return Set.copyOf(Lists.each(entries, Entry::id));
  }

  private void record(Order order, List<Entry> undone) {
    Draft step =
        new Draft(play.game(), order, new Cup(play.chance(), List.of(), false), Effect.NONE);
    step.tell(told(undone.get(0)));
    play.commit(step, Entry.Nature.UNDO, undone.stream().map(Entry::id).toList());
  }

  void redo(Order order) {
    Entry undo = game.entry(order);
    Refusal.unless(undo.stands(), "That has already been redone.");
    Refusal.unless(undo.mayBeRedoneBy(order.by()), "Only the referee can redo that.");
    for (String id : undo.undid()) {
      Entry entry =
          game.log().find(id).orElseThrow(() -> new Refusal("That is too far back to redo."));
      Refusal.unless(
          order.by().referee() || entry.order().moment().equals(order.moment()),
          "Things have moved on, so only the referee can redo that.");
      play.replay(entry, new Cup(play.chance(), entry.faces(), false));
      play.mark(entry, Entry.Standing.REPLACED);
    }
    play.mark(undo, Entry.Standing.REDONE);
  }

  /** Shows what else would go, unless it all came from the same click. */
  private static void confirm(Order order, List<Entry> chain) {
    Entry root = chain.get(0);
    String last = chain.get(chain.size() - 1).id();
    if (chain.stream().allMatch(entry -> entry.key().equals(root.key()))
        || order.command().inputs().get(Doubt.SURE).equals(last)) {
      return;
    }
    List<String> later =
        chain.stream()
            .skip(1)
            .map(entry -> entry.headline(order.by()))
            .map(headline -> headline.isEmpty() ? "A choice of target or action" : headline)
            .toList();
    throw new Doubt(
        "These hang on “" + root.headline(order.by()) + "”, and would be undone with it:",
        later,
        List.of(new Option(last, "Undo all " + chain.size())));
  }

  private static Words told(Entry root) {
    boolean known = root.isSeenBy(Viewer.ANY_PLAYER);
    return Words.of("Undone: {}", root.headline(known ? Viewer.ANY_PLAYER : Viewer.TABLE))
        .secretIf(!known);
  }
}
