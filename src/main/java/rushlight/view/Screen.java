package rushlight.view;

import rushlight.rules.Viewer;

/** The live pages of a campaign. Each has the same header, strip, log and drawer round its own. */
public enum Screen {
  TABLE("", "Table", false),
  PREP("/prep", "Prep", true),
  BESTIARY("/bestiary", "Bestiary", true),
  ROSTER("/roster", "Roster", false),
  JOURNAL("/journal", "Journal", false),
  MIXER("/mixer", "Mixer", true);

  private final String path;
  private final String title;
  private final boolean refereeOnly;

  Screen(String path, String title, boolean refereeOnly) {
    this.path = path;
    this.title = title;
    this.refereeOnly = refereeOnly;
  }

  /** Its address, below the campaign's. */
  public String path() {
    return path;
  }

  public String title() {
    return title;
  }

  public boolean isFor(Viewer by) {
    return by.referee() || !refereeOnly;
  }
}
