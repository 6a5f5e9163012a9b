package rushlight.rules.treasure;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rushlight.dice.Notation;
import rushlight.dice.Roll;
import rushlight.rules.Item;
import rushlight.rules.Refusal;
import rushlight.rules.Step;
import rushlight.rules.Type;
import rushlight.rules.Words;
import rushlight.rules.table.Coinage;
import rushlight.rules.table.Gear;
import rushlight.rules.table.Inventions;
import rushlight.rules.table.Inventory;
import rushlight.rules.table.Purse;
import rushlight.rules.table.Selling;

/** Reads a referee's list of loot, such as "3d6×10 coins, 2 garnets worth 50, sword". */
final class Finds {
  private static final int MOST_ALIKE = 50;
  private static final int LONGEST = 200;
  private static final String NUMBER = "(\\d*d\\d+(?:\\s*[-+x×*]\\s*\\d+){0,2}|\\d+)";
  private static final Pattern THOUSANDS = Pattern.compile("(?<=\\d),(?=\\d{3}(?!\\d))");
  private static final Pattern MONEY =
      Pattern.compile("(?i)" + NUMBER + "\\s*(coins?|gold|silver|[gsc]p)?");
  private static final Pattern COUNTED =
      Pattern.compile("(?i)" + NUMBER + "(?:\\s*[x×])?\\s+(?!ft\\b|feet\\b)(.+)");
  private static final Pattern VALUED =
      Pattern.compile("(?i)(.+?)\\s+\\(?worth\\s+(\\d{1,7})\\s*([a-z]*?)(?:\\s*each)?\\)?");

  /** The ending of "garnets", "torches" or "potions of healing". */
  private static final Pattern PLURAL =
      Pattern.compile(
          "(?:(?<=\\w\\w)(ies)|(?<=ch|sh|ss|az|ox|yx)es|(?<![siu]|ve)s)(?= of | \\(| worth |$)");

  private Finds() {}

  static void stock(Step step, Hoard hoard, String contents) {
    Stream.of(THOUSANDS.matcher(contents).replaceAll("").split("[,;\\n]", -1))
        .map(String::strip)
        .filter(find -> !find.isEmpty())
        .forEach(find -> add(step, hoard, find));
    step.tell(Words.of("It holds {}", hoard.summary()).numbersOf(hoard));
  }

  private static void add(Step step, Hoard hoard, String find) {
    Refusal.unless(
        find.length() <= LONGEST,
        "Each thing in a hoard can be "
            + LONGEST
            + " characters at most. Put commas between them.");
    Matcher money = MONEY.matcher(find);
    Matcher counted = COUNTED.matcher(find);
    if (money.matches()) {
      long each = value(step, Objects.toString(money.group(2), ""));
      Purse.credit(step, hoard, each * count(step, hoard, money.group(1), find));
    } else if (counted.matches()) {
      int count = count(step, hoard, counted.group(1), find);
      Refusal.unless(
          count <= MOST_ALIKE,
          "“%s” is more than %d items. For money, write “%d coins”."
              .formatted(find, MOST_ALIKE, count));
      IntStream.range(0, count).forEach(each -> issue(step, hoard, one(step, counted.group(2))));
    } else {
      issue(step, hoard, find);
    }
  }

  /** One of several things, unless the game itself has them in the plural, like rations. */
  private static String one(Step step, String things) {
    return Gear.named(step.scene().ask(new Inventory.Catalogue()).value(), things).isPresent()
        ? things
        : PLURAL.matcher(things).replaceFirst(ending -> ending.group(1) == null ? "" : "y");
  }

  private static int count(Step step, Hoard hoard, String number, String find) {
    if (number.chars().allMatch(Character::isDigit)) {
      return Type.Whole.read(number, "“" + find + "”");
    }
    Roll roll = step.roll(hoard, "the loot", Notation.dice(number));
    step.tell(Words.of("{}: {}", find, Words.sum(roll)).numbersOf(hoard));
    return Math.max(0, roll.total());
  }

  /** What one of these is in the smallest coin. A coin that the game lacks is never guessed at. */
  private static int value(Step step, String unit) {
    Coinage money = Coinage.of(step.scene());
    String coin = unit.toLowerCase(Locale.ROOT).replace("gold", "gp").replace("silver", "sp");
    if (money.hasChange() && coin.equals(money.change())) {
      return 1;
    }
    Refusal.unless(
        List.of("", "coin", "coins", money.hasChange() ? money.coin() : "gp").contains(coin),
        "This game counts treasure in %s, not “%s”. Write it as “%s”."
            .formatted(
                money.coin().isEmpty() ? "plain coins" : money.coin(), unit, money.coins(100)));
    return money.perCoin();
  }

  private static void issue(Step step, Hoard hoard, String thing) {
    Matcher valued = VALUED.matcher(thing);
    boolean valuable = valued.matches();
    Item item =
        Inventions.issue(step, hoard, Words.capitalised(valuable ? valued.group(1) : thing));
    if (valuable) {
      long worth = Long.parseLong(valued.group(2)) * value(step, valued.group(3));
      step.set(item, Selling.WORTH, (int) (worth / Coinage.of(step.scene()).perCoin()));
    }
  }
}
