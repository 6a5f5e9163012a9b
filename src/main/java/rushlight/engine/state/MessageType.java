package rushlight.engine.state;

import java.util.List;
import rushlight.text.Message;
import rushlight.text.MessageCodec;

/** A stored message. What is typed into one is kept as it is. */
record MessageType() implements Type<Message> {
  @Override
  public String widget() {
    return "line";
  }

  @Override
  public Message parse(String typed, Message label) {
    return Message.verbatim(typed);
  }

  @Override
  public boolean fits(Object stored) {
    return MessageCodec.isSound(stored);
  }

  @Override
  public Message load(Object stored) {
    return MessageCodec.decode(((List<?>) stored).stream().map(String.class::cast).toList());
  }

  @Override
  public Object store(Message value) {
    return MessageCodec.encode(value);
  }

  @Override
  public Message show(Message value) {
    return value;
  }
}
