package rushlight.dice;

import static java.util.Objects.requireNonNull;

/** Text that is not dice notation. The message is for whoever typed it. */
public final class BadNotation extends RuntimeException {
  private static final long serialVersionUID = 1L;

  BadNotation(String why) {
    super(why, null, false, false);
  }

  static void when(boolean wrong, String why) {
    if (wrong) {
      throw new BadNotation(why);
    }
  }

  public String why() {
    return requireNonNull(getMessage());
  }
}
