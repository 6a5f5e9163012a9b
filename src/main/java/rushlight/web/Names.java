package rushlight.web;

import rushlight.engine.text.PlainText;

/** The names that people type for themselves and their campaigns. */
public final class Names {
  private Names() {}

  /** Tidies a name into one line, or refuses it. */
  public static String tidy(String typed, int longest) {
    String name = PlainText.oneLine(typed);
    if (name.isEmpty()) {
      throw new Problem(400, "Type a name.");
    }
    if (name.length() > longest) {
      throw new Problem(400, "That name is too long. The limit is {} characters.", longest);
    }
    return name;
  }
}
