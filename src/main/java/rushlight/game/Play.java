package rushlight.game;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import rushlight.dice.BadNotation;
import rushlight.rules.Doubt;
import rushlight.rules.Moment;
import rushlight.rules.Move;
import rushlight.rules.Prompt;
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

  void submit(Viewer by, Command sent) {
    Command command = Offers.admit(game.scene(), by, sent);
    run(order(command, by, true), new Cup(chance, List.of(), true));
    playSequels(command, by);
    for (Prompt pad : RealDice.pads(game.scene())) {
      if (isOutOfDate(pad)) {
        sequels.add(RealDice.resume(pad));
        playSequels(command, by);
      }
    }
  }

  Order order(Command command, Viewer by, boolean direct) {
    return new Order(command, by, chance.seed(), Moment.of(game.scene()), direct);
  }

  void adopt(Replay.Result replayed) {
    game = replayed.game();
    Sequel.putFirst(replayed.sequels(), sequels);
  }

  /** Adds a step to the log, unless it did nothing. */
  void commit(Draft step, Entry.Nature nature, List<String> undid) {
    Entry entry = step.entry(key, nature, undid);
    if (!entry.isBlank()) {
      game = new Game(game.rules(), step.state(), game.log().plus(entry));
    }
    Sequel.putFirst(step.sequels(), sequels);
  }

  private void playSequels(Command cause, Viewer by) {
    for (int played = 0; !sequels.isEmpty(); played++) {
      Sequel.checkRest(played);
      Sequel next = sequels.pop();
      attempt(() -> run(order(next.in(game.scene()), by, false), new Cup(chance, List.of(), true)))
          .filter(refusal -> !refusal.isMoot())
          .ifPresent(refusal -> report(refusal, cause, by));
    }
  }

  /** Why it did not go through, if it did not. It has then left no trace. */
  private Optional<Refusal> attempt(Runnable action) {
    Game before = game;
    try {
      action.run();
      return Optional.empty();
    } catch (Refusal refusal) {
      game = before;
      return Optional.of(refusal);
    } catch (Doubt unanswered) {
      game = before;
      return Optional.of(new Refusal(unanswered.question()));
    }
  }

  /** Only the referee is told, since the reason may be about what players cannot see. */
  private void report(Refusal refusal, Command cause, Viewer by) {
    Words told = Words.of("Something that should have followed was not done. {}", refusal.why());
    remark(order(cause, by, false), step -> step.tell(told.toned(Tone.OWED).secretIf(true)));
  }

  private void run(Order order, Cup cup) {
    Scene before = game.scene();
    try {
      switch (order.command().move()) {
        case Command.UNDO -> new Undo(this, order, cup).undo();
        case Command.GO_BACK -> new Undo(this, order, cup).goBack();
        case Command.REDO -> new Undo(this, order, cup).redo();
        case Command.REROLL -> new Reroll(this).reroll(order, cup);
        default -> step(order, cup);
      }
    } catch (DiceWanted wanted) {
      remark(order, step -> RealDice.await(step, order, wanted));
    }
    RealDice.resumedBy(order, before, chance).ifPresent(it -> resume(it, order.by()));
  }

  private void step(Order order, Cup cup) {
    LateAttack.gather(game, order, key, cup)
        .ifPresentOrElse(this::adopt, () -> perform(order, cup));
  }

  private void perform(Order order, Cup cup) {
    Draft step = new Draft(game, order, cup);
    step.perform(order.command());
    commit(step, natureOf(order.command()), List.of());
  }

  private Entry.Nature natureOf(Command command) {
    if (Offers.hasTrait(game.rules(), command, Move.Trait.TALK)) {
      return Entry.Nature.TALK;
    }
    boolean edits = command.isEdit() || Offers.hasTrait(game.rules(), command, Move.Trait.EDITS);
    return edits ? Entry.Nature.EDIT : Entry.Nature.PLAY;
  }

  private void resume(RealDice.Resumed resumed, Viewer by) {
    Optional<Refusal> refused =
        attempt(() -> run(RealDice.readmit(game.scene(), resumed.order()), resumed.cup()));
    if (refused.isPresent()) {
      // The refusal's own words may be about what this seat cannot see.
      remark(order(resumed.order().command(), by, false), step -> step.tell(resumed.unused()));
    }
  }

  /** Whether the step that waits in a pad would no longer stop for those very dice. */
  private boolean isOutOfDate(Prompt pad) {
    Optional<Order> waiting =
        RealDice.waitingIn(game.scene(), pad.id())
            .filter(order -> !order.command().changesThePast());
    if (waiting.isEmpty()) {
      return false;
    }
    Chance placeholders = new PlaceholderChance();
    try {
      Order order = RealDice.readmit(game.scene(), waiting.get());
      new Play(game, key, placeholders)
          .step(order, new Cup(placeholders, Waiting.SO_FAR.on(pad), true));
      return true;
    } catch (DiceWanted wanted) {
      return !wanted.seat.equals(pad.seat()) || !wanted.blanks.equals(Waiting.BLANKS.on(pad));
    } catch (Refusal | Doubt | BadNotation refused) {
      return true;
    }
  }

  /** Adds an entry that rolls nothing, and that no replay changes. */
  private void remark(Order order, Consumer<Step> action) {
    Draft step = new Draft(game, order, new Cup(chance, List.of(), false));
    action.accept(step);
    commit(step, Entry.Nature.TALK, List.of());
  }
}
