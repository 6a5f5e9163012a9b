package rushlight.view;

import java.util.List;

/**
 * A piece of the screen that is rendered, compared and pushed on its own.
 *
 * @param id the DOM id of the template's root element
 * @param template draws the {@link #view} as {@code it}, and puts {@code parts} where it likes
 */
public record Region(String id, String template, Record model, List<Region> parts) {
  /** What its template is given. */
  public Record view() {
    return model instanceof Deferred deferred ? deferred.view() : model;
  }

  static Region of(String id, String template, Record model) {
    return new Region(id, template, model, List.of());
  }

  /** A screen that has a "main" pane and a "side" one needs no layout or tabs of its own. */
  static Region pane(String id, String label, String icon, List<Region> parts) {
    return new Region(id, "play/pane", new PaneView(id, label, icon), parts);
  }
}
