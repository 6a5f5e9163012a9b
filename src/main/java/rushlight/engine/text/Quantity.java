package rushlight.engine.text;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rushlight.dice.Dice;
import rushlight.engine.api.Refusal;

/**
 * How many, as lists and adventures say it: "4", "1,200", "2d6×10", "2-8", "three" or "a pair of".
 */
public final class Quantity {
  private static final List<String> NUMERALS =
      List.of(
          "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"
              .split(" ", -1));

  private static final Map<String, Integer> PHRASES =
      Map.of(
          "half a dozen",
          6,
          "a dozen",
          12,
          "a pair of",
          2,
          "a couple of",
          2,
          "a lone",
          1,
          "a single",
          1,
          "an",
          1,
          "a",
          1);

  private static final String WHOLE = "\\d{1,9}+(?:,\\d{3}(?!\\d)){0,2}+";

  /** A regular expression, with no groups, for a number, dice or a range. */
  public static final String FIGURES =
      "(?:\\d{0,3}+d\\d{1,4}+(?: ?[-+x×*] ?(?:\\d{0,3}+d\\d{1,4}+|%s)){0,3}+|%1$s(?: ?[-–] ?\\d{1,7}+)?+)"
          .formatted(WHOLE);

  /** The same, or a number in words. */
  public static final String ANY =
      "(?:%s|(?:%s|half a dozen|a (?:dozen|pair of|couple of|lone|single)|an?)(?= ))"
          .formatted(FIGURES, String.join("|", NUMERALS));

  private static final Pattern RANGE = Pattern.compile("(\\d+)[-–](\\d+)");
  private static final List<Integer> SIDES = List.of(2, 3, 4, 6, 8, 10, 12, 20, 100);

  private Quantity() {}

  /** What {@link #ANY} matched, as dice notation or a plain number. */
  public static String notation(String matched) {
    String words = matched.toLowerCase(Locale.ROOT);
    if (NUMERALS.contains(words) || PHRASES.containsKey(words)) {
      return PHRASES.getOrDefault(words, NUMERALS.indexOf(words) + 1).toString();
    }
    String figures = words.replace(",", "").replace(" ", "");
    Matcher range = RANGE.matcher(figures);
    return range.matches()
        ? dice(Integer.parseInt(range.group(1)), Integer.parseInt(range.group(2)))
        : figures;
  }

  /** Older books write "2-8" for 2d4, and "2-5" for d4+1. */
  private static String dice(int least, int most) {
    Refusal.unless(
        least < most, "“{}-{}” is not a range. Put the lower number first.", least, most);
    boolean pool = least > 0 && least <= 10 && most % least == 0 && SIDES.contains(most / least);
    return (pool ? Dice.of(least, most / least) : Dice.d(most - least + 1).plus(least - 1))
        .toString();
  }
}
