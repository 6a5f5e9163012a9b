package rushlight.dice;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Dice as someone typed them, with whatever they wrote after them. */
public record Notation(Dice dice, String comment) {
  private static final Pattern COMMAND = Pattern.compile("(?i)^/r(?:oll)?(?![a-ce-z])\\s*");
  private static final Pattern OPENING =
      Pattern.compile("(?i)^[({\\s]*(?:\\d+\\s*[-+−]\\s*)?\\d*d[\\d%]");

  /** A comment that starts like this is more likely a slip in the notation. */
  private static final Pattern SLIP =
      Pattern.compile("(?i)^(?:[-+−–*×/÷^=!<>,.)}\\d]|d[\\d%]|(?:k[hl]?|d[hl]|x)\\d*(?!\\p{L}))");

  /** Every blow reads its weapon's dice. */
  private static final Recent<String, Dice> ATTACKS = new Recent<>(dice -> 1);

  /** Whether the text was meant as a roll, rather than as talk. */
  public static boolean isMeant(String text) {
    return COMMAND.matcher(text.strip()).find() || OPENING.matcher(text).find();
  }

  public static Notation read(String text) {
    Parser parser = new Parser(COMMAND.matcher(text.strip()).replaceFirst(""));
    Dice dice = parser.dice();
    String rest = parser.rest();
    String comment = rest.strip();
    if (comment.startsWith("#")) {
      return new Notation(dice, comment.substring(1).strip());
    }
    if (!comment.isEmpty() && (rest.equals(comment) || SLIP.matcher(comment).find())) {
      throw new BadNotation(
          "Read %s, but not “%s”. If that is a comment, put # before it.".formatted(dice, comment));
    }
    return new Notation(dice, comment);
  }

  /** Dice alone, with no comment. */
  public static Dice dice(String text) {
    Notation read = read(text);
    if (!read.comment.isEmpty()) {
      throw new BadNotation("Read %s, but not “%s”.".formatted(read.dice, read.comment));
    }
    return read.dice;
  }

  /** A weapon's damage, where {@code d8+d8} is two weapons of which the higher counts. */
  public static Dice attack(String text) {
    return ATTACKS.get(text, it -> pairedOff(dice(it)));
  }

  private static Dice pairedOff(Dice dice) {
    if (!(dice instanceof Dice.Sum sum)) {
      return dice;
    }
    Dice left = pairedOff(sum.left());
    List<Dice> weapons = new ArrayList<>(left instanceof Dice.Best b ? b.among() : List.of(left));
    weapons.add(sum.right());
    return !sum.minus()
            && weapons.stream().allMatch(w -> w instanceof Dice.Pool p && p.count() == 1)
        ? new Dice.Best(List.copyOf(weapons), new Keep(1, true))
        : new Dice.Sum(left, sum.minus(), sum.right());
  }
}
