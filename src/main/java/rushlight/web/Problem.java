package rushlight.web;

import com.google.errorprone.annotations.CompileTimeConstant;
import rushlight.text.Message;
import rushlight.text.UserException;

/** A refused request, with its HTTP status and a message for the person who asked. */
public final class Problem extends UserException {
  private final int status;

  public Problem(int status, @CompileTimeConstant String pattern, Object... args) {
    this(status, Message.of(pattern, args));
  }

  public Problem(int status, Message why) {
    super(why);
    this.status = status;
  }

  public int status() {
    return status;
  }
}
