package rushlight.modules.goals;

import java.util.List;
import rushlight.engine.api.Question;
import rushlight.engine.text.Labelled;
import rushlight.engine.things.Creature;

/** A rung of the expedition {@link Ladder}. */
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

  /** What is this creature's rank? A Novice's, in a game that has no ladder. */
  public record Of(Creature who) implements Question<Rank> {
    @Override
    public Rank atFirst() {
      return NOVICE;
    }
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
