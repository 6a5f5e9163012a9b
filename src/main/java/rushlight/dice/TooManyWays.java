package rushlight.dice;

/** Exact odds would take too long to work out. */
public final class TooManyWays extends RuntimeException {
  public static final String WHY = "Those dice can fall in too many ways to work out exactly.";

  private static final long serialVersionUID = 1L;

  public TooManyWays() {
    super(WHY, null, false, false);
  }
}
