package rushlight.mechanics.loot;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rushlight.dice.Notation;
import rushlight.dice.Roll;
import rushlight.engine.api.Refusal;
import rushlight.engine.api.Step;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Type;
import rushlight.engine.text.LogText;
import rushlight.engine.text.Quantity;
import rushlight.mechanics.gear.Coinage;
import rushlight.text.Message;

/**
 * A sum as it is typed: "2d6×10 gold pieces", "300gp" or "40 coins".
 *
 * @param number dice notation, or a plain number
 * @param coin one of pp, gp, ep, sp and cp, or empty for the game's own coin
 */
record Money(String number, String coin) {
  static final String METAL = "(?:platinum|gold|electrum|silver|copper)";
  static final String ABBREVIATION = "[pgesc]\\.?ps?\\b";

  /** A regular expression for a coin's name. A bare metal is none, as in "2 gold rings". */
  static final String COIN =
      "(?:%s|%s (?:piece|coin)s?\\b|(?:piece|coin)s? of %2$s\\b|coins?\\b)"
          .formatted(ABBREVIATION, METAL);

  /** A regular expression for what follows a number that is known to be a sum. */
  static final String UNIT = "(?: ?(?:%s|%ss?\\b))".formatted(COIN, METAL);

  private static final Pattern SUM = Pattern.compile("(?i)(%s)(%s?)".formatted(Quantity.ANY, UNIT));
  private static final Pattern AMONG_WORDS =
      Pattern.compile("(?i)\\b%s ?%s".formatted(Quantity.FIGURES, COIN));
  private static final Pattern WHICH_COIN = Pattern.compile(METAL + "|" + ABBREVIATION);

  private static final String HOLDER = "(?:bag|pouch|purse|sack|pile|chest|coffer|strongbox)";

  /** "2 chests containing 500 gp each". */
  private static final Pattern IN_EACH =
      Pattern.compile(
          "(?i)(%s) (?:\\p{L}++ )?%se?s,? (?:each )?(?:of|with|holding|holds?|contain(?:s|ing)?) (%1$s)(%s)(?: each| apiece)?(?<=each.{0,40}|apiece)"
              .formatted(Quantity.ANY, HOLDER, UNIT));

  /** "5 gp 20 sp", "a pouch of 30 gold" or "12 coins in a boot". */
  private static final Pattern COINS_ALONE =
      Pattern.compile(
          ("(?i)(?:(?:an? )?(?:\\p{L}++ )?"
                  + HOLDER
                  + " (?:of|with|holding|containing) |.+ (?:contain|hold)s?:? )?"
                  + "((?:%s%s ?){1,5}|%s)"
                  + "(?: in coins?| (?:\\p{L}++ )?(?:in|into|inside|under|beneath|behind|on|at) (?:an?|the|his|her|its) \\D++)?")
              .formatted(Quantity.ANY, UNIT, Quantity.FIGURES));

  /** "1.5 gp", "1 000 gp" and "2k gp", of which only a part would be read. */
  private static final Pattern UNCLEAR =
      Pattern.compile("(?i)\\d++(?:\\.\\d++k?| 0\\d\\d| \\d00(?= ?\\p{L}++$)|k) ?" + COIN);

  static void checkFigures(String entry) {
    Matcher sum = UNCLEAR.matcher(entry);
    if (sum.find()) {
      throw new Refusal(
          "“{}” could not be read. Write a whole number, as in “1,500 gp”.", sum.group());
    }
  }

  /** The sums in an entry of a list, or none if it is anything but coins. */
  static List<Money> coinsIn(String entry) {
    Matcher each = IN_EACH.matcher(entry);
    if (each.matches()) {
      Money sum = of(each.group(2), each.group(3));
      String holders = Quantity.notation(each.group(1));
      Refusal.unless(
          holders.matches("\\d\\d?"),
          "Give “{}” a plain number, under 100, or write the whole sum.",
          entry);
      return Collections.nCopies(Integer.parseInt(holders), sum);
    }
    Matcher coins = COINS_ALONE.matcher(entry);
    return coins.matches()
        ? SUM.matcher(coins.group(1)).results().map(sum -> of(sum.group(1), sum.group(2))).toList()
        : List.of();
  }

  /** The words of the first sum that stands among other words. */
  static Optional<String> mentionedIn(String entry) {
    return AMONG_WORDS.matcher(entry).results().map(sum -> sum.group()).findFirst();
  }

  static Money of(String number, String unit) {
    Matcher coin = WHICH_COIN.matcher(unit.toLowerCase(Locale.ROOT));
    return new Money(Quantity.notation(number), coin.find() ? coin.group().charAt(0) + "p" : "");
  }

  /** Rolls a number of a list if it is dice, and tells whoever may see what the holder has. */
  static int roll(Step step, Entity holder, String number, String forWhat) {
    if (number.chars().allMatch(Character::isDigit)) {
      return Type.Whole.read(number, Message.of("“{}”", forWhat));
    }
    Roll roll = step.roll(holder, "the loot", Notation.dice(number));
    step.tell(LogText.of("{}: {}", forWhat, LogText.sum(roll)).numbersOf(holder));
    return Math.max(0, roll.total());
  }

  /** With its dice rolled. */
  Money rolled(Step step, Entity holder, String forWhat) {
    return new Money(Integer.toString(roll(step, holder, number, forWhat)), coin);
  }

  /** The value of a sum that has been rolled, in copper pieces. */
  long copper(Coinage game) {
    return Long.parseLong(number)
        * (coin.isEmpty() ? game.copperPerCoin() : Coinage.copperIn(coin));
  }

  /** Whether the game has no such coin. */
  boolean isForeignTo(Coinage game) {
    return !coin.isEmpty()
        && Coinage.copperIn(coin) != game.copperPerCoin()
        && !coin.equals(game.change());
  }

  @Override
  public String toString() {
    return (number + " " + coin).strip();
  }
}
