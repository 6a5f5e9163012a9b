package rushlight.campaign;

import com.fasterxml.jackson.databind.deser.std.StdDelegatingDeserializer;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.StdDelegatingSerializer;
import com.fasterxml.jackson.databind.util.StdConverter;
import java.util.List;
import rushlight.engine.text.LogText;
import rushlight.engine.text.Tone;
import rushlight.text.Message;
import rushlight.text.MessageCodec;
import rushlight.text.Span;

/**
 * A line of the log as it is stored.
 *
 * @param message its pattern and arguments, from {@link MessageCodec}
 * @param spans its English text in place of those, if it was stored in format 1
 */
record StoredLine(
    Tone tone,
    boolean secret,
    String confidant,
    List<String> message,
    List<Span> spans,
    String rule) {
  static final SimpleModule JACKSON =
      new SimpleModule()
          .addSerializer(LogText.class, new StdDelegatingSerializer(new Writing()))
          .addDeserializer(LogText.class, new StdDelegatingDeserializer<>(new Reading()));

  private static final class Writing extends StdConverter<LogText, StoredLine> {
    @Override
    public StoredLine convert(LogText line) {
      List<String> message = MessageCodec.encode(line.message());
      return new StoredLine(
          line.tone(), line.secret(), line.confidant(), message, List.of(), line.rule());
    }
  }

  private static final class Reading extends StdConverter<StoredLine, LogText> {
    @Override
    public LogText convert(StoredLine line) {
      Message message =
          line.message.isEmpty() ? Message.ofSpans(line.spans) : MessageCodec.decode(line.message);
      return new LogText(line.tone, line.secret, line.confidant, message, line.rule);
    }
  }
}
