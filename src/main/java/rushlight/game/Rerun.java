package rushlight.game;

import java.util.ArrayList;
import java.util.List;
import rushlight.rules.Refusal;

/** Plays an entry again with other dice, and then all that hangs on it with the dice they had. */
final class Rerun {
  private final Play play;
  private final List<Sequel> sequels = new ArrayList<>();

  Rerun(Play play) {
    this.play = play;
  }

  /** Runs the entry afresh now that there is more to it, keeping the faces that it had. */
  void gather(Entry root, Cup cup) {
    run(root, cup.knowing(root.faces()), Entry.Standing.OVERTAKEN);
  }

  void run(Entry root, Cup cup, Entry.Standing fateOfRoot) {
    List<Entry> chain = play.game().log().chain(root);
    play.become(play.game().reversing(chain, Entry.Standing.DROPPED));
    play.mark(root, fateOfRoot);
    sequels.addAll(play.replay(root, cup));
    chain.stream().skip(1).forEach(this::runAgain);
    // What was set off before has just been run again, so most of these will find nothing to do.
    play.queue(sequels);
  }

  private void runAgain(Entry entry) {
    Cup cup = new Cup(play.chance(), entry.faces(), false);
    if (play.attempt(() -> sequels.addAll(play.replay(entry, cup)))) {
      boolean same =
          play.game()
              .log()
              .latest(any -> true)
              .filter(it -> it.lines().equals(entry.lines()))
              .isPresent();
      play.mark(entry, same ? Entry.Standing.REPLACED : Entry.Standing.OVERTAKEN);
    } else if (entry.nature() == Entry.Nature.EDIT) {
      throw new Refusal(
          entry.order().by().name()
              + " has since changed the outcome by hand, so it cannot be rolled again.");
    }
  }
}
