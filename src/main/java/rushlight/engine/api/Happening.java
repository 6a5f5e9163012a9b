package rushlight.engine.api;

import rushlight.engine.things.Creature;

/** Something that has just happened in a step, which any part may react to. */
public interface Happening {
  /**
   * Raised at the end of every step, hand edits too, for each creature that it changed, or whose
   * belongings it made or changed.
   */
  record Changed(Creature who) implements Happening {}
}
