package rushlight.rulesets.oddbx;

import java.util.List;

/** Which weapons, or which armour, a class may use. */
enum Licence {
  ANY_WEAPON("any weapon"),
  NOTHING_TALL("any weapon but a long bow or a two-handed sword"),
  BLUNT("only bludgeoning weapons"),
  KNIVES("only daggers and knives"),
  ANY_ARMOUR("any armour"),
  FITTED("any armour of their size"),
  LEATHER("only leather armour and no shield"),
  NO_ARMOUR("no armour or shield");

  /** The quality of a suit that was made for someone bigger than a halfling. */
  static final String FULL_SIZE = "full size";

  private final String words;

  Licence(String words) {
    this.words = words;
  }

  String words() {
    return words;
  }

  boolean covers(List<String> qualities) {
    return switch (this) {
      case ANY_WEAPON, ANY_ARMOUR -> true;
      case NOTHING_TALL -> !qualities.contains("tall");
      case BLUNT -> qualities.contains("blunt");
      case KNIVES -> qualities.contains("knife");
      case FITTED -> !qualities.contains(FULL_SIZE);
      case LEATHER -> qualities.contains("leather");
      case NO_ARMOUR -> false;
    };
  }
}
