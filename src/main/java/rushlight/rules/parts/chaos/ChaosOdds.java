package rushlight.rules.parts.chaos;

/** Exact chances for a handful of exploding d6s. */
public final class ChaosOdds {
  private ChaosOdds() {}

  /** The chance that the total is greater than this number. */
  public static double toBeat(int dice, int number) {
    // beats[n] is the chance of beating n with the dice counted so far. With none, it is 0.
    double[] beats = new double[number + 1];
    for (int die = 0; die < dice; die++) {
      beats = withAnotherDie(beats);
    }
    return beats[number];
  }

  /** The chance of at least one 6. */
  public static double ofPeril(int dice) {
    return 1 - Math.pow(5.0 / 6, dice);
  }

  private static double[] withAnotherDie(double[] without) {
    double[] with = new double[without.length];
    for (int number = 0; number < with.length; number++) {
      for (int face = 1; face <= 6; face++) {
        double[] rest = face == 6 ? with : without;
        with[number] += (face > number ? 1 : rest[number - face]) / 6;
      }
    }
    return with;
  }
}
