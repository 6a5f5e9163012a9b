package rushlight.text;

/** A value that knows how it reads inside a message, such as a creature or a roll. */
public interface MessageArgument {
  Message asMessage();
}
