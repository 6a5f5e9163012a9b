package rushlight.engine.api;

import static java.util.Objects.requireNonNull;

/** Why a command cannot be carried out, in words for whoever sent it. It changes nothing. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final boolean moot;

  public Refusal(String why) {
    this(why, false);
  }

  private Refusal(String why, boolean moot) {
    super(why, null, false, false);
    this.moot = moot;
  }

  /** There is nothing left to do. Nobody needs to be told so of a move that they did not send. */
  public static Refusal moot(String why) {
    return new Refusal(why, true);
  }

  public static void unless(boolean allowed, String why) {
    if (!allowed) {
      throw new Refusal(why);
    }
  }

  public static void mootUnless(boolean applies, String why) {
    if (!applies) {
      throw moot(why);
    }
  }

  public String why() {
    return requireNonNull(getMessage());
  }

  public boolean isMoot() {
    return moot;
  }
}
