package rushlight.rulesets.oddbx;

import java.util.Locale;
import rushlight.engine.api.Answer;
import rushlight.engine.sheet.Row;
import rushlight.engine.state.Scene;
import rushlight.engine.text.Labelled;
import rushlight.engine.things.Creature;
import rushlight.mechanics.saves.Edge;
import rushlight.text.Message;

/** Something that a class can do and others cannot. */
enum Gift implements Labelled {
  @As("Weapon mastery")
  MASTERY("no weapon is unfamiliar; three levels with one give ADV on its damage"),
  INFRAVISION("60 feet"),
  @As("Keen senses")
  NOTICING("1 in 3 to notice secret doors, traps and slanted floors in passing"),
  HARDY("ADV on WIL saves against spells and STR saves against poison"),
  @As("Turns undead")
  TURNING("better at every level"),
  @As("Cleric spells")
  PRAYERS("from level 2"),
  @As("Magic user spells")
  ARCANA("prepared from a book"),
  QUICK("ADV on the DEX save to act first"),
  @As("Thief skills")
  THIEVERY("two steps to spend at each level gained"),
  @As("Elven blood")
  GHOUL_PROOF("ghouls cannot paralyse you"),
  @As("Easily missed")
  HIDING("hides in shadows with ADV"),
  SMALL("large creatures' attacks on you are impaired"),
  NIMBLE("ADV on every DEX save, and so to act first"),
  GOOD_SHOT("ADV on damage with missiles");

  private final String effect;

  Gift(String effect) {

    this.effect = effect;
  }

  boolean isHeldBy(Creature who) {
    return Calling.of(who).filter(calling -> calling.gifts().contains(this)).isPresent();
  }

  /** The answer with an edge added, if the creature has this gift and it applies. */
  Answer<Edge> lends(Edge edge, Answer<Edge> soFar, Creature who, boolean applies) {
    return edge.join(
        soFar, applies && isHeldBy(who), Message.todo(label().todo().toLowerCase(Locale.ROOT)));
  }

  Row row(Scene scene) {
    return Row.of(label(), scene.reworded(Message.todo(effect)));
  }
}
