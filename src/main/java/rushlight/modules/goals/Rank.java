package rushlight.modules.goals;

import java.util.List;
import rushlight.engine.text.Labelled;

/** A rank on the expedition {@link Ladder}. */
public enum Rank implements Labelled {
  NOVICE(1),
  PROFESSIONAL(3),
  EXPERT(5),
  VETERAN(0),
  MASTER(0);

  private final int expeditions;

  Rank(int expeditions) {
    this.expeditions = expeditions;
  }

  /** From 1 for a Novice to 5 for a Master. */
  public int level() {
    return List.of(values()).indexOf(this) + 1;
  }

  /** How many expeditions must be survived at this rank before the next. */
  int expeditions() {
    return expeditions;
  }

  Rank next() {
    return this == MASTER ? MASTER : values()[level()];
  }
}
