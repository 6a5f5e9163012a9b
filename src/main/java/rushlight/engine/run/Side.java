package rushlight.engine.run;

import rushlight.engine.state.Entity;
import rushlight.engine.things.Creature;

/** Whose die or action it was, which decides how long a re-roll stays open. */
public enum Side {
  PARTY,
  FOES;

  static Side of(Entity thing) {
    return thing.bearer().filter(Creature::isFoe).isPresent() ? FOES : PARTY;
  }
}
