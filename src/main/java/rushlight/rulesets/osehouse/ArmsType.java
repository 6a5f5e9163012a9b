package rushlight.rulesets.osehouse;

import java.util.Locale;
import java.util.stream.Stream;

/**
 * The types of weapon and shield that a class rule singles out. Players name their own items, so a
 * type is recognised within a name: a "silver dagger" is a dagger.
 */
enum ArmsType {
  BUCKLER("buckler"),
  CLUB("club"),
  DAGGER("dagger"),
  LONG_BOW("long bow"),
  SHIELD("shield"),
  SLING("sling"),
  SPEAR("spear"),
  STAFF("staff"),
  TWO_HANDED_SWORD("two-handed sword");

  private final String spelling;

  ArmsType(String spelling) {
    this.spelling = spelling;
  }

  static boolean isAny(String itemName, ArmsType... types) {
    return Stream.of(types).anyMatch(type -> mentions(itemName, type.spelling));
  }

  /** Ignores case, spaces and hyphens. */
  static boolean mentions(String itemName, String type) {
    return !type.isEmpty() && letters(itemName).contains(letters(type));
  }

  private static String letters(String name) {
    return name.toLowerCase(Locale.ROOT).replace(" ", "").replace("-", "");
  }
}
