package rushlight.dice;

import static rushlight.dice.Cursor.number;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import rushlight.dice.Threshold.Comparison;

/** Reads dice of one size with what follows them: explode, re-roll, keep, drop and count. */
final class PoolParser {
  private static final int MOST_SIDES = 1000;

  private static final String WORD_END = "(?![\\p{L}\\d])";

  /** Two groups: a comparison, which may be left out, and a face. */
  private static final String FACES = "\\s*(" + Comparison.TYPED + ")?\\s*(\\d+|ones)(?:'?s\\b)?";

  private static final Pattern POOL =
      Pattern.compile("(?i)(\\d*)d(\\d,000(?!\\d)|\\d+|%)(!|\\s+explod(?:e|es|ing)\\b)?");
  private static final Pattern REROLL =
      Pattern.compile("(?i)\\s*(ro|rr?|re-?roll(?:ing)?)" + FACES + "(\\s+once\\b)?");
  private static final Pattern KEEP =
      Pattern.compile("(?i)(?:\\s+(?=[kd][hl]?\\d*" + WORD_END + "))?(k[hl]?|d[hl])(\\d*)");
  private static final Pattern KEEP_IN_WORDS =
      Pattern.compile(
          "(?i),?\\s+(keep|take|drop)(?:\\s+the)?(?=\\s+(?:\\d|(?:high|low)(?:e?st|er)?\\b))"
              + "(?:\\s+(\\d+))?(?:\\s+(high|low)(?:e?st|er)?\\b)?(?:\\s+(\\d+))?");
  private static final Pattern COUNT =
      Pattern.compile("(?i)\\s*(cs|count)" + FACES + "(\\+(?!\\s*d?\\d))?");

  private final Cursor text;

  PoolParser(Cursor text) {
    this.text = text;
  }

  Optional<Dice> pool() {
    if (!text.take(POOL)) {
      return Optional.empty();
    }
    String typedSides = text.group(2);
    boolean explodes = !text.group(3).isEmpty();
    int count =
        text.group(1).isEmpty()
            ? 1
            : number(text.group(1), 1, Notation.MOST_DICE, "The number of dice");
    if (count == 1 && !explodes && (typedSides.equals("66") || typedSides.equals("666"))) {
      return Optional.of(new Dice.Digits(typedSides.length()));
    }
    int sides = typedSides.equals("%") ? 100 : number(typedSides, 1, MOST_SIDES, "A die's sides");
    return Optional.of(counted(modified(count, sides, explodes)));
  }

  private Dice.Pool modified(int count, int sides, boolean explodes) {
    Rerolls early = rerolls(sides);
    Keep keep = keep(count);
    Rerolls rerolls = early.equals(Rerolls.NONE) ? rerolls(sides) : early;
    BadNotation.when(explodes && sides == 1, "A d1 would explode for ever.");
    BadNotation.when(
        explodes && !rerolls.equals(Rerolls.NONE), "Dice can explode or be re-rolled, not both.");
    return new Dice.Pool(count, sides, explodes, keep, rerolls);
  }

  private Rerolls rerolls(int sides) {
    if (!text.take(REROLL)) {
      return Rerolls.NONE;
    }
    boolean once = text.group(1).equalsIgnoreCase("ro") || !text.group(4).isEmpty();
    Threshold faces = faces(Comparison.read(text.group(2)), sides);
    int rerolled = faces.passingFaces(sides);
    BadNotation.when(rerolled == 0, "No face of a d{} is {}.", sides, faces);
    BadNotation.when(
        !once && 2 * rerolled > sides,
        "Half of a die's faces at most can be re-rolled again and again. To re-roll once, use ro.");
    return new Rerolls(faces, once);
  }

  private Dice counted(Dice.Pool pool) {
    if (!text.take(COUNT)) {
      return pool;
    }
    boolean orMore = !text.group(4).isEmpty();
    Comparison comparison = orMore ? Comparison.AT_LEAST : Comparison.read(text.group(2));
    BadNotation.when(
        !isCountable(pool), "Dice that explode, or are kept or dropped, cannot be counted.");
    return new Successes(pool, faces(comparison, pool.sides()));
  }

  static boolean isCountable(Dice.Pool pool) {
    return !pool.explodes() && pool.keep().count() == pool.count();
  }

  private Threshold faces(Comparison comparison, int sides) {
    String face = text.group(3);
    return new Threshold(
        comparison, face.equalsIgnoreCase("ones") ? 1 : number(face, 1, sides, "The face"));
  }

  Keep keep(int outOf) {
    if (text.take(KEEP)) {
      String how = text.group(1).toLowerCase(Locale.ROOT);
      return keep(outOf, how.startsWith("d"), !how.endsWith("l"), text.group(2));
    }
    if (text.take(KEEP_IN_WORDS)) {
      boolean drops = text.group(1).equalsIgnoreCase("drop");
      boolean high = text.group(3).isEmpty() ? !drops : text.group(3).equalsIgnoreCase("high");
      return keep(outOf, drops, high, text.group(2).isEmpty() ? text.group(4) : text.group(2));
    }
    return new Keep(outOf, true);
  }

  private static Keep keep(int outOf, boolean drops, boolean highest, String howMany) {
    String typed = howMany.isEmpty() ? "1" : howMany;
    BadNotation.when(drops && outOf == 1, "That would drop the only die.");
    return drops
        ? new Keep(outOf - number(typed, 1, outOf - 1, "The number dropped"), !highest)
        : new Keep(number(typed, 1, outOf, "The number kept"), highest);
  }
}
