package rushlight.view;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One box of a sheet. Its parts are its stats.
 *
 * @param title empty for a box that needs none
 * @param layout gauges (wide bars), boxes (a row of large figures), lines (label, then value),
 *     settings (lines with their notes as explanations) or folded (lines, closed at first)
 * @param note a summary beside the title, such as "7 of 12 items", or empty
 */
public record PanelView(
    String title, String layout, String note, List<Row> rows, List<FormView> forms) {

  /** A stat of the box, which is drawn with a bar if it is a {@code gauge}. */
  public record Figure(StatView stat, boolean gauge) {}

  /**
   * A line of a list, such as an item or a spell.
   *
   * @param opens the id of a sheet with more about it, or null
   * @param marked whether it is in use: readied, worn or prepared
   */
  public record Row(
      String id,
      String title,
      String detail,
      @Nullable String opens,
      boolean marked,
      List<FormView> forms) {}
}
