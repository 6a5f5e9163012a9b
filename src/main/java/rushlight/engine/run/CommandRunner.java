package rushlight.engine.run;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import rushlight.dice.BadNotation;
import rushlight.engine.api.ConfirmationNeeded;
import rushlight.engine.api.Move;
import rushlight.engine.api.Refusal;
import rushlight.engine.api.Step;
import rushlight.engine.state.Moment;
import rushlight.engine.state.Scene;
import rushlight.engine.state.Viewer;
import rushlight.engine.text.Tone;
import rushlight.engine.text.Words;
import rushlight.engine.things.Prompt;

/** One command on its way through a game, with the moves that it sets off. */
final class CommandRunner {

  private final String key;
  private final RandomSource chance;
  private final Deque<FollowUp> sequels = new ArrayDeque<>();
  private Game game;

  CommandRunner(Game game, String key, RandomSource chance) {
    this.game = game;
    this.key = key;
    this.chance = chance;
  }

  Game game() {
    return game;
  }

  void submit(Viewer by, Command sent) {
    Command command = CommandChecks.admit(game.scene(), by, sent);
    run(order(command, by, true), new StepDice(chance, List.of(), true));
    playSequels(command, by);
    for (Prompt pad : RealDice.pads(game.scene())) {
      if (isOutOfDate(pad)) {
        sequels.add(RealDice.resume(pad));
        playSequels(command, by);
      }
    }
  }

  IssuedCommand order(Command command, Viewer by, boolean direct) {
    return new IssuedCommand(command, by, chance.seed(), Moment.of(game.scene()), direct);
  }

  void adopt(Replay.Result replayed) {
    game = replayed.game();
    FollowUp.putFirst(replayed.sequels(), sequels);
  }

  /** Adds a step to the log, unless it did nothing. */
  void commit(LoggedStep step, Entry.Nature nature, List<String> undid) {
    Entry entry = step.entry(key, nature, undid);
    if (!entry.isBlank()) {
      game = new Game(game.rules(), step.state(), game.log().plus(entry));
    }
    FollowUp.putFirst(step.sequels(), sequels);
  }

  private void playSequels(Command cause, Viewer by) {
    for (int played = 0; !sequels.isEmpty(); played++) {
      FollowUp.checkRest(played);
      FollowUp next = sequels.pop();
      attempt(
              () ->
                  run(
                      order(next.in(game.scene()), by, false),
                      new StepDice(chance, List.of(), true)))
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
    } catch (ConfirmationNeeded unanswered) {
      game = before;
      return Optional.of(new Refusal(unanswered.question()));
    }
  }

  /** Only the referee is told, since the reason may be about what players cannot see. */
  private void report(Refusal refusal, Command cause, Viewer by) {
    Words told = Words.of("Something that should have followed was not done. {}", refusal.why());
    remark(order(cause, by, false), step -> step.tell(told.toned(Tone.OWED).secretIf(true)));
  }

  private void run(IssuedCommand order, StepDice cup) {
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

  private void step(IssuedCommand order, StepDice cup) {
    LateAttack.gather(game, order, key, cup)
        .ifPresentOrElse(this::adopt, () -> perform(order, cup));
  }

  private void perform(IssuedCommand order, StepDice cup) {
    LoggedStep step = new LoggedStep(game, order, cup);
    step.perform(order.command());
    commit(step, natureOf(order.command()), List.of());
  }

  private Entry.Nature natureOf(Command command) {
    if (CommandChecks.hasTrait(game.rules(), command, Move.Trait.TALK)) {
      return Entry.Nature.TALK;
    }
    boolean edits =
        command.isEdit() || CommandChecks.hasTrait(game.rules(), command, Move.Trait.EDITS);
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
    Optional<IssuedCommand> waiting =
        RealDice.waitingIn(game.scene(), pad.id())
            .filter(order -> !order.command().changesThePast());
    if (waiting.isEmpty()) {
      return false;
    }
    RandomSource placeholders = new PlaceholderRandom();
    try {
      IssuedCommand order = RealDice.readmit(game.scene(), waiting.get());
      new CommandRunner(game, key, placeholders)
          .step(order, new StepDice(placeholders, WaitingCommand.SO_FAR.on(pad), true));
      return true;
    } catch (DiceWanted wanted) {
      return !wanted.seat.equals(pad.seat())
          || !wanted.blanks.equals(WaitingCommand.BLANKS.on(pad));
    } catch (Refusal | ConfirmationNeeded | BadNotation refused) {
      return true;
    }
  }

  /** Adds an entry that rolls nothing, and that no replay changes. */
  private void remark(IssuedCommand order, Consumer<Step> action) {
    LoggedStep step = new LoggedStep(game, order, new StepDice(chance, List.of(), false));
    action.accept(step);
    commit(step, Entry.Nature.TALK, List.of());
  }
}
