package rushlight.text;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * The stored form of a message: a flat list, in which each part follows the message that holds it.
 * "Thorn rests" is {@code ["PATTERN/1 {} rests", "NAME/0 Thorn"]}.
 */
public final class MessageCodec {
  private static final int DEEPEST = 32;

  private MessageCodec() {}

  public static List<String> encode(Message message) {
    return message
        .flattened()
        .map(it -> it.kind() + "/" + it.parts().size() + " " + it.text())
        .toList();
  }

  public static Message decode(List<String> stored) {
    return decode(stored.iterator(), 0);
  }

  /** Whether a value from a file is a message that can be shown. */
  public static boolean isSound(Object stored) {
    try {
      return stored instanceof List<?> list
          && Language.ENGLISH.spans(decode(list.stream().map(String.class::cast).toList())).stream()
              .noneMatch(Span::die);
    } catch (RuntimeException unsound) {
      return false;
    }
  }

  private static Message decode(Iterator<String> stored, int depth) {
    if (depth > DEEPEST) {
      throw new IllegalArgumentException("A message is nested too deep.");
    }
    String head = stored.next();
    int slash = head.indexOf('/');
    int space = head.indexOf(' ');
    List<Message> parts = new ArrayList<>();
    for (int left = Integer.parseInt(head, slash + 1, space, 10); left > 0; left--) {
      parts.add(decode(stored, depth + 1));
    }
    return new Message(
        Message.Kind.valueOf(head.substring(0, slash)),
        head.substring(space + 1),
        List.copyOf(parts));
  }
}
