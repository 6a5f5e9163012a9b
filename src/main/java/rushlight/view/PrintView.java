package rushlight.view;

import java.util.List;

/** A sheet as plain words, for paper or a spreadsheet. */
public record PrintView(
    String id,
    String name,
    Emblem emblem,
    String caption,
    String player,
    List<String> tags,
    List<Figure> figures,
    List<Box> boxes) {

  public List<Box> gear() {
    return boxes.stream().filter(Box::gear).toList();
  }

  /**
   * A labelled value.
   *
   * @param max empty if it has no maximum
   */
  public record Figure(String label, String text, String max) {}

  /**
   * A titled list.
   *
   * @param gear whether it is what the character carries
   */
  public record Box(String title, String note, boolean gear, List<Figure> lines, List<Row> rows) {}

  /** A line of a list. A marked one is in use. */
  public record Row(String title, String detail, boolean marked) {}
}
