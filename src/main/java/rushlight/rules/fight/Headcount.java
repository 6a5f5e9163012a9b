package rushlight.rules.fight;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Foes as a referee types them: "goblin ×6", "2d4 goblins" or "ogre".
 *
 * @param number dice notation, or a plain number
 */
public record Headcount(String name, String number) {
  private static final String NUMBER = "(\\d*d\\d+(?:[-+]\\d+)?|\\d+)";
  private static final Pattern NUMBER_FIRST =
      Pattern.compile("(?i)" + NUMBER + "(?:\\s*[×*]\\s*|\\s*x\\s+|\\s+)(.+)");
  private static final Pattern NUMBER_LAST =
      Pattern.compile("(?i)(.+?)(?:\\s*[×*]|\\s+x)\\s*" + NUMBER);
  private static final Pattern BETWEEN = Pattern.compile("[,;](?![^(]*\\))");

  /** Each kind of foe in a list such as "goblin ×6, ogre", as it was typed. */
  public static List<String> listed(String foes) {
    return BETWEEN.splitAsStream(foes).map(String::strip).filter(it -> !it.isEmpty()).toList();
  }

  public static Headcount read(String typed) {
    Matcher last = NUMBER_LAST.matcher(typed);
    if (last.matches()) {
      return new Headcount(last.group(1), last.group(2));
    }
    Matcher first = NUMBER_FIRST.matcher(typed);
    return first.matches()
        ? new Headcount(first.group(2), first.group(1))
        : new Headcount(typed, "1");
  }
}
