package rushlight.engine.run;

/**
 * How one named die fell.
 *
 * @param real whether someone typed it in
 * @param rerolled whether someone paid to replace an earlier face with this one
 */
public record Face(String name, int sides, int value, Side side, boolean real, boolean rerolled) {
  Face showing(int face, boolean typed) {
    return new Face(name, sides, face, side, typed, rerolled);
  }

  Face showing(int face, boolean typed, boolean paidFor) {
    return new Face(name, sides, face, side, typed, paidFor);
  }

  Face named(String other) {
    return new Face(other, sides, value, side, real, rerolled);
  }
}
