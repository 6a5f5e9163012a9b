package rushlight.engine.api;

import com.google.errorprone.annotations.CompileTimeConstant;
import rushlight.text.Message;
import rushlight.text.UserException;

/** Why a command cannot be carried out, in words for whoever sent it. It changes nothing. */
public final class Refusal extends UserException {
  private static final long serialVersionUID = 1L;

  private final boolean moot;

  public Refusal(@CompileTimeConstant String pattern, Object... args) {
    this(Message.of(pattern, args));
  }

  public Refusal(Message why) {
    this(why, false);
  }

  private Refusal(Message why, boolean moot) {
    super(why);
    this.moot = moot;
  }

  /** A refusal because nothing is left to do. A follow-up that ends in one is dropped silently. */
  public static Refusal moot(Message why) {
    return new Refusal(why, true);
  }

  public static Refusal moot(@CompileTimeConstant String pattern, Object... args) {
    return moot(Message.of(pattern, args));
  }

  public static void unless(boolean allowed, Message why) {
    if (!allowed) {
      throw new Refusal(why);
    }
  }

  public static void unless(boolean allowed, @CompileTimeConstant String pattern, Object... args) {
    if (!allowed) {
      throw new Refusal(pattern, args);
    }
  }

  public static void mootUnless(
      boolean applies, @CompileTimeConstant String pattern, Object... args) {
    if (!applies) {
      throw moot(pattern, args);
    }
  }

  public boolean isMoot() {
    return moot;
  }
}
