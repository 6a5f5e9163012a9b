package rushlight.engine.run;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import rushlight.dice.Faces;
import rushlight.engine.api.ConfirmationNeeded;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Move;
import rushlight.engine.api.Refusal;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Scene;
import rushlight.engine.state.State;
import rushlight.engine.things.Prompt;

/**
 * A copy of a game to play on at speed. Moves set off all that they do at the table, but nothing is
 * checked against what is on offer, and there is no log. A refusal that the referee would be told
 * of is thrown. Not safe for more than one thread.
 */
public final class Simulation {
  private final RandomSource chance;
  private final Faces faces;
  private final Scene scene;
  private final Deque<FollowUp> sequels = new ArrayDeque<>();
  private State state;
  private int steps;

  public Simulation(Game game, RandomSource chance) {
    this(game.rules(), game.state(), chance, 0);
  }

  private Simulation(Rules rules, State start, RandomSource chance, int steps) {
    this.state = start;
    this.chance = chance;
    this.steps = steps;
    this.faces = Faces.each(chance::face);
    this.scene = new Scene(rules, () -> state);
  }

  /** Another, which goes its own way from here. */
  public Simulation fork() {
    return new Simulation(scene.rules(), state, chance, steps);
  }

  /** Always as things now stand. */
  public Scene scene() {
    return scene;
  }

  public void play(Command command) {
    run(step -> step.play(command));
  }

  public <S extends Entity> void play(Move<S> move, S subject, Inputs inputs) {
    play(new Command(move.id(), subject.id(), inputs));
  }

  /** Gives a prompt its plainest answer. */
  public void settle(Prompt prompt) {
    play(new FollowUp.Settling(prompt.id()).in(scene));
  }

  /** Changes things directly, as one step. */
  public void arrange(Consumer<Step> arrangement) {
    run(arrangement::accept);
  }

  private void run(Consumer<UnloggedStep> first) {
    step(first);
    for (int played = 0; !sequels.isEmpty(); played++) {
      FollowUp.checkRest(played);
      FollowUp next = sequels.pop();
      try {
        step(step -> step.play(next.in(scene)));
      } catch (Refusal refusal) {
        if (!refusal.isMoot()) {
          throw refusal;
        }
      } catch (ConfirmationNeeded unanswered) {
        throw new Refusal(unanswered.question());
      }
    }
  }

  private void step(Consumer<UnloggedStep> play) {
    UnloggedStep step = new UnloggedStep(scene, steps++, dice -> dice.roll(faces), chance::draw);
    play.accept(step);
    step.finish();
    state = step.state();
    FollowUp.putFirst(step.sequels(), sequels);
  }
}
