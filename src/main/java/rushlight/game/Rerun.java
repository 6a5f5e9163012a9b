package rushlight.game;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import rushlight.rules.Refusal;
import rushlight.rules.Viewer;

/** Plays an entry again with other dice, and then all that hangs on it with the dice they had. */
final class Rerun {
  private final Play play;
  private final Viewer asker;
  private final Deque<Entry> dependants = new ArrayDeque<>();
  private final List<Sequel> afterwards = new ArrayList<>();

  /** Nothing that is kept from {@code asker} stands in the way, since that would give it away. */
  Rerun(Play play, Viewer asker) {
    this.play = play;
    this.asker = asker;
  }

  /** Runs the entry afresh now that there is more to it, keeping the faces that it had. */
  void gather(Entry root, Cup cup) {
    run(root, cup.knowing(root.faces()), Entry.Standing.OVERTAKEN);
    // What was to be added may itself hang on the entry, and then has to be a step of its own.
    Refusal.unless(
        Offers.matching(play.game().scene(), root.order().by(), root.order().command()).isEmpty(),
        "It cannot be gathered.");
  }

  void run(Entry root, Cup cup, Entry.Standing fateOfRoot) {
    List<Entry> chain = play.game().log().chain(root);
    dependants.addAll(chain.subList(1, chain.size()));
    play.become(play.game().reversing(chain, Entry.Standing.DROPPED));
    play.mark(root, fateOfRoot);
    follow(play.replay(root, cup), root.order().by());
    finish();
  }

  /** Plays again, oldest first, entries that were reversed only to get at an earlier one. */
  void restore(List<Entry> reversed) {
    dependants.addAll(reversed);
    finish();
  }

  private void finish() {
    while (!dependants.isEmpty()) {
      runAgain(dependants.pop());
    }
    // What was set off before has just been run again, so most of these will find nothing to do.
    play.queue(afterwards);
  }

  private void runAgain(Entry entry) {
    boolean refused =
        play.attempt(
                () -> {
                  List<Sequel> sequels = replay(entry);
                  play.mark(
                      entry,
                      isRepeated(entry) ? Entry.Standing.REPLACED : Entry.Standing.OVERTAKEN);
                  follow(sequels, entry.order().by());
                })
            .isPresent();
    if (refused && entry.nature() == Entry.Nature.EDIT && entry.isSeenBy(asker)) {
      throw new Refusal(
          entry.order().by().name()
              + " has since changed the outcome by hand, so it cannot be rolled again.");
    }
  }

  /** A secret change to a number is made on top of the new outcome, so that both count. */
  private List<Sequel> replay(Entry entry) {
    Cup cup = new Cup(play.chance(), entry.faces(), false);
    return entry.order().command().move().equals(Command.EDIT) && !entry.isSeenBy(asker)
        ? play.perform(entry.order().relayed(), cup, entry.effect())
        : play.replay(entry, cup);
  }

  private boolean isRepeated(Entry entry) {
    return play.game()
        .log()
        .latest(any -> true)
        .filter(it -> it.lines().equals(entry.lines()))
        .isPresent();
  }

  /** A save that is owed for the first time is rolled now, since what came later hangs on it. */
  private void follow(List<Sequel> sequels, Viewer by) {
    for (Sequel sequel : sequels) {
      if (sequel instanceof Sequel.Settling settling && !isAnsweredLater(settling.promptId())) {
        play.attempt(
            () -> {
              Order order = play.order(sequel.in(play.game().scene()), by, false);
              follow(
                  play.perform(order, new Cup(play.chance(), List.of(), false), Effect.NONE), by);
            });
      } else {
        afterwards.add(sequel);
      }
    }
  }

  private boolean isAnsweredLater(String promptId) {
    return dependants.stream()
        .anyMatch(entry -> entry.order().command().subject().equals(promptId));
  }
}
