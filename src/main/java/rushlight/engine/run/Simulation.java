package rushlight.engine.run;

import java.util.function.Consumer;
import rushlight.dice.Faces;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Move;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Scene;
import rushlight.engine.state.State;
import rushlight.engine.things.Prompt;

/**
 * Plays moves on a copy of a game, quickly, for forecasts. Follow-ups run as they do in real play,
 * but commands are not checked against the forms on offer, and no log is kept. A refusal that the
 * referee would be told of is thrown. Not thread-safe.
 */
public final class Simulation {
  private final RandomSource random;
  private final Faces faces;
  private final Scene scene;
  private final FollowUpQueue followUps = new FollowUpQueue();
  private State state;
  private int steps;

  public Simulation(Game game, RandomSource random) {
    this(game.rules(), game.state(), random, 0);
  }

  private Simulation(Rules rules, State start, RandomSource random, int steps) {
    this.state = start;
    this.random = random;
    this.steps = steps;
    this.faces = Faces.each(random::face);
    this.scene = new Scene(rules, () -> state);
  }

  /** Another, which goes its own way from here. */
  public Simulation fork() {
    return new Simulation(scene.rules(), state, random, steps);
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

  /** Gives a prompt its default answer. */
  public void settle(Prompt prompt) {
    play(new FollowUp.Settling(prompt.id()).in(scene));
  }

  /** Changes things directly, as one step. */
  public void arrange(Consumer<Step> arrangement) {
    run(arrangement::accept);
  }

  private void run(Consumer<UnloggedStep> first) {
    step(first);
    followUps.drain(
        next -> step(step -> step.play(next.in(scene))),
        refusal -> {
          throw refusal;
        });
  }

  private void step(Consumer<UnloggedStep> play) {
    UnloggedStep step = new UnloggedStep(scene, steps++, dice -> dice.roll(faces), random::draw);
    play.accept(step);
    step.finish();
    state = step.state();
    followUps.add(step.followUps());
  }
}
