package rushlight.modules.bx;

import java.util.Optional;
import java.util.stream.Stream;

/** The spells that a rule singles out. Each is checked against the spell lists when they load. */
public enum NamedSpell {
  CAUSE_LIGHT_WOUNDS("Cause Light Wounds"),
  CAUSE_SERIOUS_WOUNDS("Cause Serious Wounds"),
  CURE_LIGHT_WOUNDS("Cure Light Wounds"),
  CURE_SERIOUS_WOUNDS("Cure Serious Wounds"),
  DETECT_MAGIC("Detect Magic"),
  FIRE_BALL("Fire Ball"),
  LIGHTNING_BOLT("Lightning Bolt"),
  MAGIC_MISSILE("Magic Missile"),
  READ_MAGIC("Read Magic"),
  SLEEP("Sleep");

  private final String id;

  NamedSpell(String id) {
    this.id = id;
  }

  static Optional<NamedSpell> withId(String id) {
    return Stream.of(values()).filter(spell -> spell.id.equals(id)).findFirst();
  }

  /** What books and prepared slots store it as, which never changes. */
  public String id() {
    return id;
  }
}
