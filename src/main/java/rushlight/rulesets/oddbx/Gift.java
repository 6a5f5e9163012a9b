package rushlight.rulesets.oddbx;

import java.util.Locale;
import rushlight.rules.Answer;
import rushlight.rules.Creature;
import rushlight.rules.Row;
import rushlight.rules.table.Edge;

/** Something that a class can do and others cannot. */
enum Gift {
  MASTERY(
      "Weapon mastery", "no weapon is unfamiliar; three levels with one give ADV on its damage"),
  INFRAVISION("Infravision", "60 feet"),
  NOTICING("Keen senses", "1 in 3 to notice secret doors, traps and slanted floors in passing"),
  HARDY("Hardy", "ADV on WIL saves against spells and STR saves against poison"),
  TURNING("Turns undead", "better at every level"),
  PRAYERS("Cleric spells", "from level 2"),
  ARCANA("Magic user spells", "prepared from a book"),
  QUICK("Quick", "ADV on the DEX save to act first"),
  THIEVERY("Thief skills", "two steps to spend at each level gained"),
  GHOUL_PROOF("Elven blood", "ghouls cannot paralyse you"),
  HIDING("Easily missed", "hides in shadows with ADV"),
  SMALL("Small", "large creatures' attacks on you are impaired"),
  NIMBLE("Nimble", "ADV on every DEX save, and so to act first"),
  GOOD_SHOT("Good shot", "ADV on damage with missiles");

  private final String title;
  private final String effect;

  Gift(String title, String effect) {
    this.title = title;
    this.effect = effect;
  }

  boolean isHeldBy(Creature who) {
    return Calling.of(who).filter(calling -> calling.gifts().contains(this)).isPresent();
  }

  /** The answer with an edge added, if the creature has this gift and it applies. */
  Answer<Edge> lends(Edge edge, Answer<Edge> soFar, Creature who, boolean applies) {
    return edge.join(soFar, applies && isHeldBy(who), title.toLowerCase(Locale.ROOT));
  }

  Row row() {
    return Row.of(title, effect);
  }
}
