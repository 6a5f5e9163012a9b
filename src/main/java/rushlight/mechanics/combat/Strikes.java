package rushlight.mechanics.combat;

import java.util.List;
import java.util.stream.Stream;
import rushlight.engine.api.Form;
import rushlight.engine.api.Happening;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Move;
import rushlight.engine.api.Part;
import rushlight.engine.api.Question;
import rushlight.engine.api.Refusal;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Viewer;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Fight;
import rushlight.engine.things.Group;
import rushlight.mechanics.monster.Foes;

/** Rolls declared attacks, as one entry for each target, so that each can be undone alone. */
public final class Strikes implements Part {
  private static final Move<Creature> STRIKE =
      Move.of("attack.strike", Creature.KIND, Strikes::offer, Strikes::strike)
          .forReferee()
          .with(Move.Trait.GATHERS)
          .whenUndone(Strikes::withdraw)
          .at(Move.Place.BUILT_IN);

  /** Do a group's attacks wait for each other? If not, each creature's are rolled at once. */
  public record Together() implements Question.YesOrNo {}

  /** Attacks on one target are to be rolled. How is up to the game's own part. */
  public record Struck(Creature target, List<Attack> attacks) implements Happening {
    public List<Creature> attackers() {
      return attacks.stream().map(Attack::attacker).distinct().toList();
    }
  }

  @Override
  public void join(Rules.Builder rules) {
    rules.moves(STRIKE);
    rules.after(Group.TurnEnded.class, (step, ended) -> discardDeclared(step));
    rules.after(Initiative.Ended.class, (step, ended) -> discardDeclared(step));
  }

  /** Adds a creature's new attacks to its group's volley or, out of turn, has them rolled next. */
  static void queue(Step step, Creature who, List<Attack> attacks) {
    boolean inVolleys = who.ask(new Together());
    // If an undo has taken back the fight's start, no turn will roll the volley that they joined.
    Refusal.mootUnless(
        !inVolleys || step.moment().round() == 0 || step.scene().fight().isOn(),
        "That fight is no longer on.");
    boolean together = inVolleys && step.moment().isTurnOf(who);
    for (Attack attack : attacks) {
      step.set(
          attack, Attack.VOLLEY, together ? "turn " + step.moment().turn() : attacks.get(0).id());
    }
    if (!together) {
      roll(step, attacks);
    }
  }

  /** Has every declared attack rolled after this step, and returns whether there were any. */
  static boolean rollDeclared(Step step) {
    Fight fight = step.scene().fight();
    List<Attack> declared =
        Attack.declared(step.scene()).stream().filter(it -> fight.hasActed(it.attacker())).toList();
    roll(step, declared);
    return !declared.isEmpty();
  }

  private static void roll(Step step, List<Attack> attacks) {
    record Blow(Creature target, String volley) {}
    attacks.stream()
        .map(attack -> new Blow(attack.target(), attack.get(Attack.VOLLEY)))
        .distinct()
        .forEach(blow -> step.then(STRIKE, blow.target, Inputs.of(Attack.VOLLEY, blow.volley)));
  }

  private static List<Form> offer(Creature target, Viewer by) {
    return on(target)
        .map(attack -> Form.of("Strike").with(Attack.VOLLEY, attack.get(Attack.VOLLEY)))
        .toList();
  }

  private static void strike(Step step, Creature target, Inputs inputs) {
    List<Attack> attacks = volleyOn(target, inputs).toList();
    Refusal.mootUnless(!attacks.isEmpty(), "Nobody is attacking {} any more.", target);
    Foes.reveal(step, target);
    resolve(step, target, attacks);
    Turns.check(step);
  }

  /** Removes the volley's attacks on the target: all of them, or those of one seat. */
  private static void withdraw(Step step, Creature target, Inputs inputs) {
    String seat = inputs.get(Entity.SEAT);
    volleyOn(target, inputs)
        .filter(attack -> seat.isEmpty() || attack.attacker().seat().equals(seat))
        .toList()
        .forEach(step::remove);
  }

  private static Stream<Attack> volleyOn(Creature target, Inputs inputs) {
    return on(target).filter(it -> it.get(Attack.VOLLEY).equals(inputs.get(Attack.VOLLEY)));
  }

  static void resolve(Step step, Creature target, List<Attack> attacks) {
    step.raise(new Struck(target, attacks));
    attacks.forEach(step::remove);
  }

  static Stream<Attack> on(Creature target) {
    return Attack.declared(target.scene()).stream().filter(it -> it.target().equals(target));
  }

  private static void discardDeclared(Step step) {
    step.scene().all(Attack.KIND).forEach(step::remove);
  }
}
