package rushlight.rules;

import static java.util.Objects.requireNonNull;

/** Why a command cannot be carried out, in words for whoever sent it. It changes nothing. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public Refusal(String why) {
    super(why, null, false, false);
  }

  public String why() {
    return requireNonNull(getMessage());
  }

  public static void unless(boolean allowed, String why) {
    if (!allowed) {
      throw new Refusal(why);
    }
  }
}
