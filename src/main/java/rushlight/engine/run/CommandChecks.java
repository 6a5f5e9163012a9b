package rushlight.engine.run;

import java.util.Comparator;
import java.util.Optional;
import rushlight.engine.api.Form;
import rushlight.engine.api.Move;
import rushlight.engine.api.Refusal;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Moment;
import rushlight.engine.state.Scene;
import rushlight.engine.state.Viewer;
import rushlight.engine.things.Item;
import rushlight.text.Message;

/** Checks a command against the forms that are on offer to its sender. */
final class CommandChecks {
  private static final String GONE = "That is no longer here.";
  private static final String STALE = "Things have moved on, so that was not done.";

  private CommandChecks() {}

  /** The command with its inputs checked, if this seat may send it now. */
  static Command admit(Scene scene, Viewer by, Command sent) {
    if (sent.isEdit() || sent.changesThePast()) {
      return sent;
    }
    Entity subject = subject(scene, sent);
    Refusal.unless(by.sees(subject), GONE);
    Move<?> move = move(scene, sent);
    Refusal.unless(scene.rules().movesOn(subject).contains(move), STALE);
    Refusal.unless(move.isFor(subject, by), "That is not yours to do.");
    move.whyNotNow(subject, by).ifPresent(CommandChecks::refuse);
    return checked(scene, by, sent);
  }

  /**
   * A command that was issued earlier, with its inputs checked again. Whose turn it is now does not
   * matter.
   *
   * @throws Refusal if it no longer applies
   */
  static Command readmit(Scene scene, IssuedCommand order) {
    Command command = order.command();
    if (!order.direct() || !isOffered(scene, command)) {
      return command;
    }
    move(scene, command)
        .whyNotNow(subject(scene, command), Viewer.SYSTEM)
        .ifPresent(CommandChecks::refuse);
    return checked(scene, order.by(), command);
  }

  /** Refuses a command from a turn that has now gone to someone else, or has not been reached. */
  static void checkTurnCame(Scene scene, IssuedCommand order) {
    Moment now = Moment.of(scene);
    Moment then = order.moment();
    boolean came = then.turn() < now.turn() || then.active().equals(now.active());
    Refusal.unless(came || !isOffered(scene, order.command()), STALE);
  }

  /** Whether it has to match a form on offer. Edits, undos and talk do not. */
  private static boolean isOffered(Scene scene, Command command) {
    return !command.isEdit()
        && !command.changesThePast()
        && !move(scene, command).is(Move.Trait.TALK);
  }

  static boolean hasTrait(Rules rules, Command command, Move.Trait trait) {
    return rules.move(command.move()).filter(move -> move.is(trait)).isPresent();
  }

  static boolean canWithdraw(Rules rules, Command command) {
    return rules.move(command.move()).flatMap(Move::withdrawal).isPresent();
  }

  /** Plays what a command's move leaves in its place when it is undone, if there is anything. */
  static void withdraw(Step step, Command command) {
    Scene scene = step.scene();
    scene
        .rules()
        .move(command.move())
        .ifPresent(
            move ->
                scene
                    .find(command.subject())
                    .ifPresent(subject -> move.withdraw(step, subject, command.inputs())));
  }

  static Command checked(Scene scene, Viewer by, Command sent) {
    return matching(scene, by, sent)
        .map(form -> sent.with(form.check(sent.inputs())))
        .orElseThrow(() -> stale(subject(scene, sent), by));
  }

  /** If another player has just taken the item, the refusal says who. */
  private static Refusal stale(Entity subject, Viewer by) {
    return Refusal.moot(
        subject
            .bearer()
            .filter(who -> subject instanceof Item && who.isInPlay() && !by.runs(who))
            .filter(who -> by.sees(who) && by.sees(subject))
            .map(who -> Message.of("Things have moved on: {} has {}.", who, subject))
            .orElse(Message.of(STALE)));
  }

  /** The form on offer that the command came from. */
  static Optional<Form> matching(Scene scene, Viewer by, Command sent) {
    Move<?> move = move(scene, sent);
    // A seat is held to the forms that it was shown. The rules' own follow-ups see everything.
    Scene known = move.isFor(subject(scene, sent), by) ? scene.knownTo(by) : scene;
    return move.forms(subject(known, sent), by).stream()
        .filter(form -> form.matches(sent.inputs()))
        .max(Comparator.comparingInt(form -> form.fixed().typed().size()));
  }

  static Entity subject(Scene scene, Command command) {
    return scene.find(command.subject()).orElseThrow(CommandChecks::gone);
  }

  static Move<?> move(Scene scene, Command command) {
    return scene
        .rules()
        .move(command.move())
        .orElseThrow(() -> new Refusal("This game has no such move."));
  }

  /** The same refusal for a hidden thing as for a missing one, so that it gives nothing away. */
  static Refusal gone() {
    return Refusal.moot(GONE);
  }

  private static void refuse(Message why) {
    throw new Refusal(why);
  }
}
