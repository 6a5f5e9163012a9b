package rushlight.text;

/** An exception that is an answer to a user, and not a fault. So it has no stack trace. */
public abstract class UserException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Message why;

  protected UserException(Message why) {
    super(null, null, false, false);
    this.why = why;
  }

  public final Message why() {
    return why;
  }

  /** In English, for the server's log and the command line. */
  @Override
  public final String getMessage() {
    return why.toString();
  }
}
