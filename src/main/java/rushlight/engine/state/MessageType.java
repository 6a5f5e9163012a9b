package rushlight.engine.state;

import java.util.List;
import rushlight.text.Language;
import rushlight.text.Message;
import rushlight.text.MessageCodec;

/** A stored message. What a user typed is stored as plain text, as all text was in format 1. */
record MessageType() implements Type<Message> {
  private static final Type<String> TYPED = Field.line("typed", "").type();

  @Override
  public String widget() {
    return "line";
  }

  @Override
  public Message parse(String typed, Message label) {
    return Message.verbatim(TYPED.parse(typed, label));
  }

  @Override
  public boolean fits(Object stored) {
    return stored instanceof String || MessageCodec.isSound(stored);
  }

  @Override
  public Message load(Object stored) {
    return stored instanceof String text
        ? Message.verbatim(text)
        : MessageCodec.decode(((List<?>) stored).stream().map(String.class::cast).toList());
  }

  @Override
  public Object store(Message value) {
    return value.kind() == Message.Kind.TEXT ? value.text() : MessageCodec.encode(value);
  }

  @Override
  public String text(Message value) {
    return Language.ENGLISH.text(value);
  }

  @Override
  public Message show(Message value) {
    return value;
  }
}
