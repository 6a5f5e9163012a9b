package rushlight.library.read.stats;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rushlight.library.read.found.OddStats;
import rushlight.text.Message;

/**
 * An unbroken run of Into the Odd numbers, such as "4 HP, Armour 1, 12 STR".
 *
 * @param values by the first three letters of their label
 */
record OddScores(
    int start, int end, Map<String, Integer> values, List<String> notes, List<Message> warnings) {
  private static final String LABEL =
      "(hp|hit protection|armou?r|arm|str(?:ength)?|dex(?:terity)?|will?(?:power)?|cha(?:risma)?)";
  private static final String NUMBER = "(\\d{1,3}+)(?: ?/ ?(\\d{1,3}+))?(?!d\\d|\\d)";
  private static final String NUMBER_FIRST =
      "(?<![-+–\\w/])(?<!\\d[.,])" + NUMBER + "(?: ?|, (?=\\p{L}{3},))" + LABEL + "(?!\\p{L})";
  private static final String LABEL_FIRST = "(?<!\\p{L})" + LABEL + " ?[:=]? ?" + NUMBER;
  static final Pattern ONE = Pattern.compile("(?i)" + NUMBER_FIRST + "|" + LABEL_FIRST);

  private static final Pattern BETWEEN =
      Pattern.compile("(?: \\(([^()]{1,100}+)\\))?[-–—,.;|/• ]*+");
  private static final int MOST_TRIED = 12;

  /** The longest run, so that "Animated Armor 4 HP, 8 STR" does not start inside the name. */
  static Optional<OddScores> in(String text) {
    List<OddScores> runs = new ArrayList<>();
    Matcher one = ONE.matcher(text);
    for (int at = 0; runs.size() < MOST_TRIED && one.find(at); at = one.start() + 1) {
      runs.add(from(text, one.start()));
    }
    return runs.stream().reduce((best, run) -> run.beats(best) ? run : best);
  }

  boolean hasHp() {
    return values.containsKey("hp");
  }

  int score(String label) {
    return values.getOrDefault(label, OddStats.USUAL_SCORE);
  }

  /** Whether the text starts with a number that this run still lacks. */
  boolean goesOnWith(String text) {
    Matcher one = ONE.matcher(text);
    return one.lookingAt() && !values.containsKey(label(one));
  }

  /** Takes in the number that {@link #ONE} has just matched. */
  void add(MatchResult one) {
    boolean numberFirst = one.group(1) != null;
    String label = label(one);
    String most = one.group(numberFirst ? 2 : 6);
    int value = Integer.parseInt(one.group(numberFirst ? 1 : 5));
    if (values.putIfAbsent(label, value) != null) {
      warnings.add(Message.of("“{}” repeats a number. The first was taken.", one.group()));
    } else if (most != null) {
      warnings.add(Message.of("“{}” gives two numbers. The first was taken.", one.group()));
    }
  }

  private static String label(MatchResult one) {
    String word = one.group(one.group(1) != null ? 3 : 4).toLowerCase(Locale.ROOT);
    return word.startsWith("h") ? "hp" : word.substring(0, 3).replace("cha", "wil");
  }

  /** A later run wins only where the two overlap, or the earlier is a stray number. */
  private boolean beats(OddScores earlier) {
    boolean rival = start < earlier.end || !earlier.hasHp() || earlier.values.size() == 1;
    return rival && (hasHp() == earlier.hasHp() ? values.size() > earlier.values.size() : hasHp());
  }

  private static OddScores from(String text, int start) {
    var run = new OddScores(start, start, new HashMap<>(), new ArrayList<>(), new ArrayList<>());
    Matcher one = ONE.matcher(text).useTransparentBounds(true);
    Matcher between = BETWEEN.matcher(text);
    int end = start;
    for (int n = 0; n < MOST_TRIED && one.region(end, text.length()).lookingAt(); n++) {
      run.add(one);
      end = between.region(one.end(), text.length()).lookingAt() ? between.end() : one.end();
      if (between.group(1) != null) {
        run.notes.add("%s (%s)".formatted(one.group(), between.group(1)));
      }
    }
    return new OddScores(start, end, run.values, run.notes, run.warnings);
  }
}
