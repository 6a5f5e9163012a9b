package rushlight.game;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import rushlight.dice.Faces;
import rushlight.rules.Doubt;
import rushlight.rules.Entity;
import rushlight.rules.Inputs;
import rushlight.rules.Move;
import rushlight.rules.Prompt;
import rushlight.rules.Refusal;
import rushlight.rules.Rules;
import rushlight.rules.Scene;
import rushlight.rules.State;
import rushlight.rules.Step;

/**
 * A copy of a game to play on at speed. Moves set off all that they do at the table, but nothing is
 * checked against what is on offer, and there is no log. A refusal that the referee would be told
 * of is thrown. Not safe for more than one thread.
 */
public final class Rehearsal {
  private final Chance chance;
  private final Faces faces;
  private final Scene scene;
  private final Deque<Sequel> sequels = new ArrayDeque<>();
  private State state;
  private int steps;

  public Rehearsal(Game game, Chance chance) {
    this(game.rules(), game.state(), chance, 0);
  }

  private Rehearsal(Rules rules, State start, Chance chance, int steps) {
    this.state = start;
    this.chance = chance;
    this.steps = steps;
    this.faces = Faces.each(chance::face);
    this.scene = new Scene(rules, () -> state);
  }

  /** Another, which goes its own way from here. */
  public Rehearsal fork() {
    return new Rehearsal(scene.rules(), state, chance, steps);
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
    play(new Sequel.Settling(prompt.id()).in(scene));
  }

  /** Changes things directly, as one step. */
  public void arrange(Consumer<Step> arrangement) {
    run(arrangement::accept);
  }

  private void run(Consumer<DryRun> first) {
    step(first);
    for (int played = 0; !sequels.isEmpty(); played++) {
      Sequel.checkRest(played);
      Sequel next = sequels.pop();
      try {
        step(step -> step.play(next.in(scene)));
      } catch (Refusal refusal) {
        if (!refusal.isMoot()) {
          throw refusal;
        }
      } catch (Doubt unanswered) {
        throw new Refusal(unanswered.question());
      }
    }
  }

  private void step(Consumer<DryRun> play) {
    DryRun step = new DryRun(scene, steps++, dice -> dice.roll(faces), chance::draw);
    play.accept(step);
    step.finish();
    state = step.state();
    Sequel.putFirst(step.sequels(), sequels);
  }
}
