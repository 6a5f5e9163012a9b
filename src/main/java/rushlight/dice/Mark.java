package rushlight.dice;

import java.util.List;
import rushlight.text.Message;
import rushlight.text.MessageArgument;

/** One thing in the written-out form of a roll. */
public sealed interface Mark extends MessageArgument permits Die, Mark.Sign {
  /** An operator, a bracket or a plain number. */
  record Sign(Message text) implements Mark {
    @Override
    public Message asMessage() {
      return Message.joined("", List.of(" ", text, " "));
    }
  }
}
