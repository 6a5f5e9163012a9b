package rushlight.view.sheet;

import java.util.List;
import rushlight.text.Message;

/**
 * A sheet as plain words, for paper or a spreadsheet.
 *
 * @param reminders what bears on a whole row of figures, such as a bonus to every save
 */
public record PrintView(
    String id,
    String name,
    Emblem emblem,
    Message caption,
    String player,
    List<Message> tags,
    List<Figure> figures,
    List<Message> reminders,
    List<Box> boxes) {

  public List<Box> gear() {
    return boxes.stream().filter(Box::gear).toList();
  }

  /**
   * A labelled value.
   *
   * @param max empty if it has no maximum
   * @param note what else a roll needs, such as a modifier or the number to beat, or empty
   */
  public record Figure(Message label, Message text, Message max, Message note) {}

  /**
   * A titled list.
   *
   * @param gear whether it is what the character carries
   */
  public record Box(Message title, Message note, boolean gear, List<Figure> lines, List<Row> rows) {
    private static final int MOST_ROWS_KEPT_TOGETHER = 25;
    private static final int MOST_CHARACTERS_KEPT_TOGETHER = 400;

    /** Whether it may run on into the next column, since keeping it whole would leave a gap. */
    public boolean isLong() {
      return rows.size() > MOST_ROWS_KEPT_TOGETHER
          || lines.stream().mapToInt(line -> line.text.toString().length()).sum()
              > MOST_CHARACTERS_KEPT_TOGETHER;
    }
  }

  /** A line of a list. A marked one is in use. */
  public record Row(Message title, Message detail, boolean marked) {}
}
