package rushlight.view.table;

import java.util.List;
import rushlight.text.Message;
import rushlight.view.sheet.Emblem;
import rushlight.view.sheet.StatView;
import rushlight.view.sheet.TagView;

/**
 * A character at a glance.
 *
 * @param opens the id of the sheet that opens in the drawer
 * @param caption a few words beside the name, such as the level
 * @param gauges health bars
 * @param out whether they are down or dead
 */
public record CardView(
    String opens,
    Message name,
    Emblem emblem,
    Message caption,
    String player,
    boolean online,
    boolean active,
    boolean out,
    List<StatView> gauges,
    List<TagView> tags) {

  /** A region of their own, since most hits leave them as they are. */
  public record Figures(List<StatView> stats) {}
}
