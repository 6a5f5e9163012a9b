package rushlight.game;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import rushlight.rules.Doubt;
import rushlight.rules.Entity;
import rushlight.rules.Moment;
import rushlight.rules.Move;
import rushlight.rules.Refusal;
import rushlight.rules.Scene;
import rushlight.rules.Step;
import rushlight.rules.Tone;
import rushlight.rules.Viewer;
import rushlight.rules.Words;

/** One command on its way through a game, with the moves that it sets off. */
final class Play {

  private final String key;
  private final Chance chance;
  private final Deque<Sequel> sequels = new ArrayDeque<>();
  private Game game;

  Play(Game game, String key, Chance chance) {
    this.game = game;
    this.key = key;
    this.chance = chance;
  }

  Game game() {
    return game;
  }

  Chance chance() {
    return chance;
  }

  void become(Game other) {
    game = other;
  }

  void submit(Viewer by, Command sent) {
    Command command = Offers.admit(game.scene(), by, sent);
    run(order(command, by, true), new Cup(chance, List.of(), true));
    for (int played = 0; !sequels.isEmpty(); played++) {
      Sequel.checkRest(played);
      Sequel next = sequels.pop();
      attempt(() -> follow(next, by))
          .filter(refusal -> !refusal.isMoot())
          .ifPresent(refusal -> report(refusal, command, by));
    }
  }

  /** Why it did not go through, if it did not. It has then left no trace. */
  Optional<Refusal> attempt(Runnable action) {
    Game before = game;
    int queued = sequels.size();
    try {
      action.run();
      return Optional.empty();
    } catch (Refusal refusal) {
      rollBack(before, queued);
      return Optional.of(refusal);
    } catch (Doubt unanswered) {
      rollBack(before, queued);
      return Optional.of(new Refusal(unanswered.question()));
    }
  }

  /** Plays an entry's order again, and returns the moves that it sets off. */
  List<Sequel> replay(Entry entry, Cup cup) {
    Offers.readmit(game.scene(), entry.order());
    return perform(entry.order(), cup, entry.effect());
  }

  /** Plays an order as one step, and returns the moves that it sets off. */
  List<Sequel> perform(Order order, Cup cup, Effect earlier) {
    Draft step = new Draft(game, order, cup, earlier);
    Entity subject = Offers.subject(step.scene(), order.command());
    if (order.command().move().equals(Command.EDIT)) {
      new HandEdit(step, subject, game.log()).apply(order);
      commit(step, Entry.Nature.EDIT);
    } else {
      Move<?> move = Offers.move(step.scene(), order.command());
      step.play(move, subject, order.command().inputs());
      commit(step, natureOf(move));
    }
    return step.sequels();
  }

  void queue(List<Sequel> next) {
    Sequel.putFirst(next, sequels);
  }

  Order order(Command command, Viewer by, boolean direct) {
    return new Order(command, by, chance.seed(), Moment.of(game.scene()), direct);
  }

  void mark(Entry entry, Entry.Standing standing) {
    game = game.with(game.log().marking(entry, standing));
  }

  void commit(Draft step, Entry.Nature nature, List<String> undid) {
    step.finish();
    Entry entry = step.entry(game.log().nextNumber(), key, nature, undid);
    if (!entry.effect().isEmpty() || !entry.lines().isEmpty()) {
      game = new Game(game.rules(), step.state(), game.log().plus(entry));
    }
  }

  private void commit(Draft step, Entry.Nature nature) {
    commit(step, nature, List.of());
  }

  private static Entry.Nature natureOf(Move<?> move) {
    if (move.is(Move.Trait.TALK)) {
      return Entry.Nature.TALK;
    }
    return move.is(Move.Trait.EDITS) ? Entry.Nature.EDIT : Entry.Nature.PLAY;
  }

  private void rollBack(Game before, int queued) {
    game = before;
    while (sequels.size() > queued) {
      sequels.pop();
    }
  }

  /** Only the referee is told, since the reason may be about what players cannot see. */
  private void report(Refusal refusal, Command cause, Viewer by) {
    Words told = Words.of("Something that should have followed was not done. {}", refusal.why());
    remark(order(cause, by, false), step -> step.tell(told.toned(Tone.OWED).secretIf(true)));
  }

  private void follow(Sequel sequel, Viewer by) {
    run(order(sequel.in(game.scene()), by, false), new Cup(chance, List.of(), true));
  }

  private void run(Order order, Cup cup) {
    Game before = game;
    try {
      switch (order.command().move()) {
        case Command.UNDO -> new Undo(this).undo(order);
        case Command.REDO -> new Undo(this).redo(order);
        case Command.REROLL -> new Reroll(this).reroll(order, cup);
        default -> step(order, cup);
      }
    } catch (DiceWanted wanted) {
      game = before;
      remark(order, step -> RealDice.await(step, order, wanted));
    }
  }

  private void step(Order order, Cup cup) {
    Scene before = game.scene();
    Optional<Entry> gathered = gatheredBy(order);
    if (gathered.isEmpty()
        || attempt(() -> new Rerun(this, Viewer.TABLE).gather(gathered.get(), cup)).isPresent()) {
      queue(perform(order, cup, Effect.NONE));
    }
    RealDice.resumedBy(order, before, chance).ifPresent(it -> resume(it, order.by()));
  }

  private void resume(RealDice.Resumed resumed, Viewer by) {
    Optional<Refusal> refused =
        attempt(
            () -> {
              Offers.readmit(game.scene(), resumed.order());
              run(resumed.order(), resumed.cup());
            });
    if (refused.isPresent()) {
      // The refusal's own words may be about what this seat cannot see.
      remark(
          order(resumed.order().command(), by, false),
          step -> step.tell(Words.of(RealDice.UNUSED).whisperedTo(by.seat())));
    }
  }

  /** Adds an entry that rolls nothing, and on which nothing hangs. */
  private void remark(Order order, Consumer<Step> action) {
    Draft step = new Draft(game, order, new Cup(chance, List.of(), false), Effect.NONE);
    action.accept(step);
    commit(step, Entry.Nature.TALK);
  }

  /** The entry that this order adds to, as a late attack does to the blow already struck. */
  private Optional<Entry> gatheredBy(Order order) {
    Command command = order.command();
    if (game.rules().move(command.move()).filter(it -> it.is(Move.Trait.GATHERS)).isEmpty()) {
      return Optional.empty();
    }
    Offers.checked(game.scene(), order.by(), command);
    return game.log()
        .latest(
            entry ->
                entry.nature() == Entry.Nature.PLAY && entry.order().command().equals(command));
  }
}
