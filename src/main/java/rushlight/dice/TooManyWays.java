package rushlight.dice;

import rushlight.text.Message;
import rushlight.text.UserException;

/** Exact odds would take too long to work out. */
public final class TooManyWays extends UserException {
  private static final long serialVersionUID = 1L;

  public TooManyWays() {
    super(Message.of("Those dice can fall in too many ways to work out exactly."));
  }
}
