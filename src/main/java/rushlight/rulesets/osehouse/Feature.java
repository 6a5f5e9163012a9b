package rushlight.rulesets.osehouse;

import java.util.Locale;
import rushlight.rules.Answer;
import rushlight.rules.Creature;
import rushlight.rules.Labelled;

/** What a class gives, as its sheet describes it. */
enum Feature implements Labelled {
  DARKVISION("Darkvision", "sees with no light at all"),
  LOW_LIGHT_VISION("Low-light vision", "sees well in dim light"),
  GHOUL_PROOF("Proof against ghouls", "their touch never paralyses"),
  SURE_SHOT("Sure shot", "+1 to hit with missiles"),
  SMALL_TARGET("Small target", "+2 AC against large foes"),
  FEARLESS("Fearless", "magical fear has no hold"),
  AT_HOME_IN_ARMOUR("At home in armour", "+1 AC while wearing it"),
  HEAVY_HAND("Heavy hand", "damage dice that show 1 are rolled again"),
  SURGE("Surge", "+d8 to one attack roll in each fight"),
  EXERTION("Exertion", "d8 off a PHYS or DEX test"),
  TALENTS("Talents", "one at levels 1, 5 and 10, played as the referee rules"),
  TURNS_UNDEAD("Turns undead", "on 2d6"),
  STAFF_GUARD("Staff guard", "+1 AC with a staff in hand"),
  LINGUIST("Linguist", "another language at level 4 and each even level after"),
  COMPANIONS("Animal companions", "one hit die of them for each level"),
  WEATHERED("Weathered", "+2 on saves against fire and lightning"),
  HEALING_HANDS("Healing hands", "2 HP a level, once a day"),
  TURNS_UNDEAD_LATER("Turns undead", "from level 3, as a warpriest two levels lower"),
  UNSICKENING("Proof against disease", "never catches any");

  private final String label;
  private final String does;

  Feature(String label, String does) {
    this.label = label;
    this.does = does;
  }

  boolean isHadBy(Creature who) {
    return Calling.of(who).filter(it -> it.features().contains(this)).isPresent();
  }

  /** A number with this feature's bonus added, for a creature that has it. */
  Answer<Integer> addTo(Answer<Integer> soFar, Creature who, int bonus) {
    return isHadBy(who) ? Answer.plus(soFar, bonus, label.toLowerCase(Locale.ROOT)) : soFar;
  }

  String does() {
    return does;
  }

  @Override
  public String label() {
    return label;
  }
}
