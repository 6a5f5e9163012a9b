package rushlight.dice;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads as much of a text as is dice notation, by recursive descent. */
final class Parser {
  private static final int MOST_DICE = 100;
  private static final int MOST_SIDES = 1000;
  private static final int MOST_NUMBER = 100_000;
  private static final int MOST_FACTOR = 10_000;
  private static final int MOST_TERMS = 40;
  private static final int DEEPEST = 5;

  private static final Pattern SIGN = Pattern.compile("\\s*([-+−])\\s*");
  private static final Pattern TIMES = Pattern.compile("(?i)\\s*[x×*]\\s*(\\d+)");
  private static final Pattern POOL = Pattern.compile("(?i)(\\d*)d(\\d+|%)(!?)");
  private static final Pattern KEEP = Pattern.compile("(?i)(k[hl]?|d[hl])(\\d*)");
  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final Pattern OPEN = Pattern.compile("([({])\\s*");
  private static final Pattern COMMA = Pattern.compile("\\s*,\\s*");
  private static final Pattern CLOSE = Pattern.compile("\\s*([)}])");

  private final String text;
  private final Matcher found;
  private int at;
  private int diceSoFar;
  private int terms;
  private int factors = 1;

  Parser(String text) {
    this.text = text;
    this.found = NUMBER.matcher(text);
  }

  Dice dice() {
    return sum(0);
  }

  String rest() {
    return text.substring(at);
  }

  private Dice sum(int depth) {
    Dice sum = product(depth);
    while (take(SIGN)) {
      sum = new Dice.Sum(sum, !found.group(1).equals("+"), product(depth));
    }
    return sum;
  }

  private Dice product(int depth) {
    Dice product = term(depth);
    if (take(TIMES)) {
      int factor = number(found.group(1), 1, MOST_FACTOR, "A multiplier");
      factors *= factor;
      refuseIf(factors > MOST_FACTOR, "A roll can be multiplied by 10,000 at most.");
      return product.times(factor);
    }
    return product;
  }

  private Dice term(int depth) {
    refuseIf(++terms > MOST_TERMS, "A roll can have " + MOST_TERMS + " terms at most.");
    if (take(POOL)) {
      return pool(found.group(1), found.group(2), !found.group(3).isEmpty());
    }
    if (take(NUMBER)) {
      return new Dice.Flat(number(found.group(), 0, MOST_NUMBER, "A number"));
    }
    if (take(OPEN)) {
      refuseIf(depth == DEEPEST, "Brackets can be nested " + DEEPEST + " deep at most.");
      return bracket(found.group(1).equals("{"), depth + 1);
    }
    throw new BadNotation(
        at == 0
            ? "That is not dice notation. Try d20, 2d6+1 or 4d6k3."
            : "Dice or a number must follow “%s”.".formatted(text.substring(0, at).strip()));
  }

  private Dice bracket(boolean set, int depth) {
    List<Dice> among = new ArrayList<>(List.of(sum(depth)));
    while (set && take(COMMA)) {
      among.add(sum(depth));
    }
    String close = set ? "}" : ")";
    refuseIf(!take(CLOSE) || !found.group(1).equals(close), "A closing " + close + " is missing.");
    return set ? new Dice.Best(List.copyOf(among), keep(among.size())) : among.get(0);
  }

  private Dice pool(String typedCount, String typedSides, boolean explodes) {
    int count = typedCount.isEmpty() ? 1 : number(typedCount, 1, MOST_DICE, "The number of dice");
    diceSoFar += count;
    refuseIf(diceSoFar > MOST_DICE, "A roll can have " + MOST_DICE + " dice at most.");
    if (count == 1 && !explodes && (typedSides.equals("66") || typedSides.equals("666"))) {
      return new Dice.Digits(typedSides.length());
    }
    int sides = typedSides.equals("%") ? 100 : number(typedSides, 1, MOST_SIDES, "A die's sides");
    refuseIf(explodes && sides == 1, "A d1 would explode for ever.");
    return new Dice.Pool(count, sides, explodes, keep(count));
  }

  private Keep keep(int outOf) {
    if (!take(KEEP)) {
      return new Keep(outOf, true);
    }
    String how = found.group(1).toLowerCase(Locale.ROOT);
    boolean drops = how.startsWith("d");
    String typed = found.group(2).isEmpty() ? "1" : found.group(2);
    refuseIf(drops && outOf == 1, "That would drop the only die.");
    return drops
        ? new Keep(outOf - number(typed, 1, outOf - 1, "The number dropped"), how.equals("dl"))
        : new Keep(number(typed, 1, outOf, "The number kept"), !how.equals("kl"));
  }

  private boolean take(Pattern pattern) {
    boolean there = found.usePattern(pattern).region(at, text.length()).lookingAt();
    at = there ? found.end() : at;
    return there;
  }

  private static int number(String digits, int least, int most, String what) {
    int number = digits.length() > 9 ? Integer.MAX_VALUE : Integer.parseInt(digits);
    refuseIf(
        number < least || number > most,
        what + " must be from " + least + " to " + most + ", not " + digits + ".");
    return number;
  }

  private static void refuseIf(boolean wrong, String why) {
    if (wrong) {
      throw new BadNotation(why);
    }
  }
}
