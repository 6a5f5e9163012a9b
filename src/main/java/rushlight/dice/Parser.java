package rushlight.dice;

import static java.util.stream.Collectors.joining;
import static rushlight.dice.Cursor.number;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import rushlight.dice.Threshold.Comparison;

/** Reads as much of a text as is dice notation, by recursive descent. */
final class Parser {
  private static final int MOST_NUMBER = 100_000;
  private static final int MOST_FACTOR = 10_000;
  private static final int MOST_TOTAL = 1_000_000_000;
  private static final int MOST_TERMS = 40;
  private static final int DEEPEST = 5;

  private static final String DIGITS = "(\\d{1,3}(?:,\\d{3}){1,3}(?!\\d)|\\d++)";

  private static final Pattern SIGN = Pattern.compile("(?i)\\s*([-+−–]|plus\\b|minus\\b)\\s*");
  private static final Pattern TIMES = Pattern.compile("(?i)\\s*(?:[x×*]|times)\\s*" + DIGITS);
  private static final Pattern FACTOR_FIRST = Pattern.compile(DIGITS + "\\s*\\*\\s*(?=\\d*[dD(])");
  private static final Pattern DIVIDED =
      Pattern.compile(
          "(?i)\\s*[/÷]\\s*" + DIGITS + "(?!d)(?:,?\\s+round(?:ed|ing)?\\s+(up|down)\\b)?");
  private static final Pattern NUMBER = Pattern.compile(DIGITS);
  private static final Pattern NUMBER_IN_SET = Pattern.compile("(\\d+)");
  private static final Pattern LABEL = Pattern.compile("\\s*\\[\\s*([^\\[\\]\\n]{1,40}?)\\s*]");
  private static final Pattern OPEN = Pattern.compile("([({])\\s*");
  private static final Pattern COMMA = Pattern.compile("\\s*,\\s*");
  private static final Pattern CLOSE = Pattern.compile("\\s*([)}])");
  private static final Pattern COMPARED = Pattern.compile("\\s*(" + Comparison.TYPED + ")\\s*");
  private static final Pattern WORD = Pattern.compile("@?(\\p{L}[\\p{L}\\p{M}]*+)");
  private static final Pattern DASH_AND_WORD =
      Pattern.compile("\\s+[-–]\\s+(?![dD][\\d%])(?=[\\p{L}\"“])");

  private final Cursor text;
  private final PoolParser pools;
  private final NamedValues values;
  private Function<String, LabelledDice> lookUp;
  private UnaryOperator<Dice> nextPool;
  private int terms;
  private int factors = 1;
  private int openSets;

  /** {@code firstPool} changes the first dice in the text, which is how advantage is applied. */
  Parser(Cursor text, NamedValues values, UnaryOperator<Dice> firstPool) {
    this.text = text;
    this.pools = new PoolParser(text);
    this.values = values;
    this.lookUp = values::added;
    this.nextPool = firstPool;
  }

  Dice dice() {
    Dice dice = sum(0);
    BadNotation.when(
        Math.max(dice.highest(), -dice.lowest()) > MOST_TOTAL,
        "A roll can come to 1,000,000,000 at most.");
    return dice;
  }

  /** What the roll is compared with, if a comparison follows it. */
  Optional<Threshold> target() {
    if (!text.take(COMPARED)) {
      return Optional.empty();
    }
    Comparison comparison = Comparison.read(text.group(1));
    lookUp = values::rolledAgainst;
    Dice target = dice();
    BadNotation.when(
        target.size() > 0, "A roll can be compared with a number, but not with other dice.");
    return Optional.of(new Threshold(comparison, (int) target.highest()));
  }

  private Dice sum(int depth) {
    Dice sum = product(depth);
    while (!isAtDashedComment() && text.take(SIGN)) {
      boolean minus = !text.group(1).equals("+") && !text.group(1).equalsIgnoreCase("plus");
      Dice right = product(depth);
      // A penalty from a sheet reads as d20−1[STR], not as d20+-1[STR].
      sum =
          right instanceof LabelledDice it && it.dice() instanceof Dice.Flat n && n.value() < 0
              ? new Dice.Sum(sum, !minus, new LabelledDice(new Dice.Flat(-n.value()), it.label()))
              : new Dice.Sum(sum, minus, right);
    }
    return sum;
  }

  /** "d6 - I duck" has a comment, but "d6 - STR" subtracts. */
  private boolean isAtDashedComment() {
    Cursor ahead = new Cursor(text.ahead());
    if (!ahead.take(DASH_AND_WORD)) {
      return false;
    }
    boolean named = ahead.take(knownName()) || ahead.take(Comment.ABBREVIATION);
    return !named || ahead.sees(Comment.MORE_WORDS);
  }

  private Dice product(int depth) {
    int first = text.take(FACTOR_FIRST) ? factor() : 1;
    Dice product = labelled(term(depth));
    product = first == 1 ? product : product.times(first);
    while (true) {
      if (text.take(TIMES)) {
        product = labelled(product.times(factor()));
      } else if (text.take(DIVIDED)) {
        countTerm();
        int divisor = number(text.group(1), 1, MOST_FACTOR, "A divisor");
        product = labelled(new Quotient(product, divisor, text.group(2).equalsIgnoreCase("up")));
      } else {
        return product;
      }
    }
  }

  private int factor() {
    countTerm();
    int factor = number(text.group(1), 1, MOST_FACTOR, "A multiplier");
    factors *= factor;
    BadNotation.when(factors > MOST_FACTOR, "A roll can be multiplied by 10,000 at most.");
    return factor;
  }

  private Dice labelled(Dice dice) {
    return text.take(LABEL) ? new LabelledDice(dice, text.group(1)) : dice;
  }

  private Dice term(int depth) {
    countTerm();
    Optional<Dice> pool = pools.pool().map(nextPool);
    if (pool.isPresent()) {
      nextPool = UnaryOperator.identity();
      return pool.get();
    }
    if (text.take(openSets == 0 ? NUMBER : NUMBER_IN_SET)) {
      return new Dice.Flat(number(text.group(1), 0, MOST_NUMBER, "A number"));
    }
    if (text.take(OPEN)) {
      BadNotation.when(depth == DEEPEST, "Brackets can be nested " + DEEPEST + " deep at most.");
      return text.group(1).equals("{") ? set(depth + 1) : closed(sum(depth + 1), ")");
    }
    BadNotation.when(
        text.behind().isEmpty(), "That is not dice notation. Try d20, 2d6+1 or 4d6k3.");
    if (text.take(knownName()) || text.take(WORD)) {
      return lookUp.apply(text.group(1));
    }
    throw new BadNotation("Dice or a number must follow “{}”.", text.behind().strip());
  }

  /** A table can give a score a name with spaces or digits in it. */
  private Pattern knownName() {
    return Pattern.compile(
        Stream.concat(values.names().stream().map(Pattern::quote), Stream.of("(?!)"))
            .sorted(Comparator.comparing(String::length).reversed())
            .collect(joining("|", "(?iu)@?(", ")(?!\\p{L})")));
  }

  private Dice set(int depth) {
    openSets++;
    List<Dice> among = new ArrayList<>(List.of(sum(depth)));
    while (text.take(COMMA)) {
      among.add(sum(depth));
    }
    openSets--;
    return new Dice.Best(closed(List.copyOf(among), "}"), pools.keep(among.size()));
  }

  private <T> T closed(T inside, String bracket) {
    BadNotation.when(
        !text.take(CLOSE) || !text.group(1).equals(bracket), "A closing {} is missing.", bracket);
    return inside;
  }

  private void countTerm() {
    BadNotation.when(++terms > MOST_TERMS, "A roll can have " + MOST_TERMS + " terms at most.");
  }
}
