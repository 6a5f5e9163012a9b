package rushlight.view.rules;

import java.util.List;
import rushlight.text.Message;

/**
 * A table's rules, to read or print.
 *
 * @param title the name of its house rules, or else of its game
 */
public record RulebookView(
    String title, String game, List<Chapter> chapters, List<Message> credits) {
  public record Chapter(String anchor, Message title, List<Topic> topics) {}

  public record Topic(String anchor, Message title, List<Line> rules) {}

  /**
   * One rule.
   *
   * @param source author, borrowed, ruling or house
   */
  public record Line(String source, Message text) {}
}
