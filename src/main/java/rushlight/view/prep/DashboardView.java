package rushlight.view.prep;

import rushlight.text.Message;

/**
 * The referee's dashboard. Its parts are stacks of sheets.
 *
 * @param fight how things stand with any foes at the table, or empty
 * @param fighting whether a fight has started
 */
public record DashboardView(Message fight, boolean fighting) {
  /** Sheets that lie one under another. */
  public record Stack(Message title) {}
}
