package rushlight.library.read.tables;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A row's key, which is the faces that pick it: "7", "1–2", "91-00" or "12+". */
record RowKey(int from, int to) {
  private static final String OPEN_END = "(?:\\+| or (?:less|lower|more|higher))?";
  private static final String RANGE =
      "(?i)(\\d{1,4}+)(?: ?(?:[-–—−‒]{1,2}|to) ?(\\d{1,4}+))?" + OPEN_END;
  private static final Pattern ALONE = Pattern.compile(RANGE + "[.):]?");
  private static final Pattern LEADING =
      Pattern.compile(RANGE + "(?:[.):,;](?!\\d) ?| )(?:[-–—=:] )?(.++)");

  /** A line that starts with its key. It is {@code marked} if punctuation follows the key. */
  record NumberedLine(RowKey key, String text, boolean marked) {}

  static Optional<RowKey> of(String cell) {
    Matcher key = ALONE.matcher(cell);
    return key.matches() ? Optional.of(of(key)) : Optional.empty();
  }

  static Optional<NumberedLine> leading(String line) {
    Matcher key = LEADING.matcher(line);
    if (!key.matches()) {
      return Optional.empty();
    }
    boolean marked = key.start(3) - key.end(1) > 1;
    return Optional.of(new NumberedLine(of(key), key.group(3), marked));
  }

  /** Whether it comes straight after another, counting as a d66 does too. */
  boolean follows(RowKey last) {
    return from == last.to + 1
        || (last.to > 10 && isDigits(last.to) && from == nextDigits(last.to));
  }

  /** How many keys come straight after the one before. */
  static long steps(List<RowKey> keys) {
    return IntStream.range(1, keys.size())
        .filter(i -> keys.get(i).follows(keys.get(i - 1)))
        .count();
  }

  /** Whether six-sided dice read as digits could show it. */
  static boolean isDigits(int number) {
    return Integer.toString(number).chars().allMatch(digit -> digit >= '1' && digit <= '6');
  }

  private static int nextDigits(int number) {
    return number % 10 < 6 ? number + 1 : nextDigits(number / 10) * 10 + 1;
  }

  private static RowKey of(Matcher key) {
    int from = face(key.group(1));
    int to = key.group(2) == null ? from : face(key.group(2));
    return new RowKey(
        key.group(2) != null && from > to && key.group(1).startsWith("00") ? 0 : from, to);
  }

  /** On percentile dice, 00 is 100. */
  private static int face(String digits) {
    int face = Integer.parseInt(digits);
    return face == 0 && digits.length() > 1 ? (int) Math.pow(10, digits.length()) : face;
  }
}
