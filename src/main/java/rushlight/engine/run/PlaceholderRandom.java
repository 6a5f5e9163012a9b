package rushlight.engine.run;

import java.util.List;

/** Stands in for the dice while a step is only being tried, so that no real roll is used up. */
final class PlaceholderRandom implements RandomSource {
  private int rolls;

  /** The faces go round in order, so that ties break and exploding dice stop. */
  @Override
  public int face(int sides) {
    return rolls++ % sides + 1;
  }

  @Override
  public String seed() {
    return "placeholder" + rolls++;
  }

  static StepDice dice(List<Face> known) {
    return new StepDice(new PlaceholderRandom(), known, false);
  }
}
