package rushlight.library.read.found;

import java.util.List;
import rushlight.text.Message;

/**
 * Something that was not understood.
 *
 * @param line where it starts, counting from 1
 */
public record Unread(int line, String text, Message reason) implements Found {
  private static final int LONGEST_NAME = 60;

  @Override
  public String name() {
    return text.codePoints()
        .limit(LONGEST_NAME)
        .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
        .toString();
  }

  @Override
  public List<Message> warnings() {
    return List.of();
  }
}
