package rushlight.rulesets.osehouse;

import java.util.Locale;
import rushlight.engine.api.Answer;
import rushlight.engine.text.Labelled;
import rushlight.engine.things.Creature;
import rushlight.text.Message;

/** What a class gives, as its sheet describes it. */
enum Feature implements Labelled {
  DARKVISION("sees with no light at all"),
  @As("Low-light vision")
  LOW_LIGHT_VISION("sees well in dim light"),
  @As("Proof against ghouls")
  GHOUL_PROOF("their touch never paralyses"),
  SURE_SHOT("+1 to hit with missiles"),
  SMALL_TARGET("+2 AC against large foes"),
  FEARLESS("magical fear has no hold"),
  AT_HOME_IN_ARMOUR("+1 AC while wearing it"),
  HEAVY_HAND("damage dice that show 1 are rolled again"),
  SURGE("+d8 to one attack roll in each fight"),
  EXERTION("d8 off a PHYS or DEX test"),
  TALENTS("one at levels 1, 5 and 10, played as the referee rules"),
  TURNS_UNDEAD("on 2d6"),
  STAFF_GUARD("+1 AC with a staff in hand"),
  LINGUIST("another language at level 4 and each even level after"),
  @As("Animal companions")
  COMPANIONS("one hit die of them for each level"),
  WEATHERED("+2 on saves against fire and lightning"),
  HEALING_HANDS("2 HP a level, once a day"),
  @As("Turns undead")
  TURNS_UNDEAD_LATER("from level 3, as a warpriest two levels lower"),
  @As("Proof against disease")
  UNSICKENING("never catches any");

  private final String does;

  Feature(String does) {

    this.does = does;
  }

  boolean isHadBy(Creature who) {
    return Calling.of(who).filter(it -> it.features().contains(this)).isPresent();
  }

  /** A number with this feature's bonus added, for a creature that has it. */
  Answer<Integer> addTo(Answer<Integer> soFar, Creature who, int bonus) {
    return isHadBy(who)
        ? Answer.plus(soFar, bonus, Message.todo(label().todo().toLowerCase(Locale.ROOT)))
        : soFar;
  }

  String does() {
    return does;
  }
}
