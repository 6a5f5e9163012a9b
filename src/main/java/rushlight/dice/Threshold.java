package rushlight.dice;

import java.util.stream.IntStream;

/** A test that a face or a total passes or fails, such as "5 or more". */
public record Threshold(Comparison comparison, int number) {

  public enum Comparison {
    BELOW("<"),
    AT_MOST("≤"),
    EXACTLY("="),
    AT_LEAST("≥"),
    ABOVE(">");

    /** A regular expression for every way to type one. */
    static final String TYPED = "<=|=<|>=|=>|==|[<>=≤≥]";

    private final String sign;

    Comparison(String sign) {
      this.sign = sign;
    }

    static Comparison read(String typed) {
      return switch (typed) {
        case "<" -> BELOW;
        case "<=", "=<", "≤" -> AT_MOST;
        case ">=", "=>", "≥" -> AT_LEAST;
        case ">" -> ABOVE;
        default -> EXACTLY;
      };
    }
  }

  public boolean passes(int value) {
    return switch (comparison) {
      case BELOW -> value < number;
      case AT_MOST -> value <= number;
      case EXACTLY -> value == number;
      case AT_LEAST -> value >= number;
      case ABOVE -> value > number;
    };
  }

  /** The chance that a total with these odds passes. */
  public double chance(Odds odds) {
    return odds.totals().filter(this::passes).mapToDouble(odds::exactly).sum();
  }

  boolean favoursLow() {
    return comparison == Comparison.BELOW || comparison == Comparison.AT_MOST;
  }

  int passingFaces(int sides) {
    return (int) IntStream.rangeClosed(1, sides).filter(this::passes).count();
  }

  @Override
  public String toString() {
    return comparison.sign + number;
  }
}
