package rushlight.rules;

/** How a line of the log, or a tag, is coloured. */
public enum Tone {
  PLAIN,
  GOOD,
  HARM,
  /** The turn has moved, or time has passed. */
  TURN,
  /** Someone is being waited for. */
  OWED
}
