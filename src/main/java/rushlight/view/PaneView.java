package rushlight.view;

import rushlight.text.Message;

/**
 * A scrolling column of a screen other than the table. On a phone it is a tab.
 *
 * @param id "main" or "side"
 * @param icon the name of its tab's icon in the sprite
 */
public record PaneView(String id, Message label, String icon) {
  public static final String TEMPLATE = "play/pane";
}
