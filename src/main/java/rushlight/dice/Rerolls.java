package rushlight.dice;

import java.util.function.IntToDoubleFunction;

/** The faces on which a die is rolled again: once, or until it shows another. */
public record Rerolls(Threshold faces, boolean once) {
  static final Rerolls NONE = new Rerolls(new Threshold(Threshold.Comparison.BELOW, 1), false);

  /** The chance that a die ends on each face. */
  IntToDoubleFunction chances(int sides) {
    int rerolled = faces.passingFaces(sides);
    return face -> {
      double stands = faces.passes(face) ? 0 : 1;
      return once ? (stands + (double) rerolled / sides) / sides : stands / (sides - rerolled);
    };
  }

  boolean canEndOn(int face) {
    return once || !faces.passes(face);
  }

  @Override
  public String toString() {
    return equals(NONE) ? "" : (once ? "ro" : "r") + faces.toString().replace("=", "");
  }
}
