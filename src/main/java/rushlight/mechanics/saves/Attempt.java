package rushlight.mechanics.saves;

import rushlight.engine.api.Inputs;
import rushlight.engine.things.Creature;

/**
 * A save that is about to be rolled.
 *
 * @param edge what the referee or the rule gives, before the parts and the player add theirs
 * @param inputs what the player chose
 */
public record Attempt(
    Creature who, Save save, int target, Against against, Edge edge, Inputs inputs) {

  public static Attempt of(Creature who, Save save, Against against) {
    return new Attempt(who, save, save.target(who), against, Edge.NONE, Inputs.NONE);
  }

  public Attempt with(Edge more) {
    return new Attempt(who, save, target, against, edge.and(more), inputs);
  }

  public Attempt at(int otherTarget) {
    return new Attempt(who, save, otherTarget, against, edge, inputs);
  }

  public Attempt choosing(Inputs chosen) {
    return new Attempt(who, save, target, against, edge.and(chosen.get(Saves.EDGE)), chosen);
  }
}
