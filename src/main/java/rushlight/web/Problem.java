package rushlight.web;

/** A refusal whose message is meant for the person who asked. */
public final class Problem extends RuntimeException {
  private final int status;
  private final String message;

  public Problem(int status, String message) {
    super(message, null, false, false);
    this.status = status;
    this.message = message;
  }

  public int status() {
    return status;
  }

  @Override
  public String getMessage() {
    return message;
  }
}
