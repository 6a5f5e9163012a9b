package rushlight.bundled;

import rushlight.mechanics.monster.Monster;

/** The bundled monsters that a rule singles out. */
public enum Species {
  CAMEL("Camel"),
  DRAFT_HORSE("Draft horse"),
  FIRE_BEETLE("Fire beetle"),
  GHOUL("Ghoul"),
  GIANT_FERRET("Giant ferret"),
  GIANT_RAT("Giant rat"),
  GIANT_SHREW("Giant shrew"),
  HAWK("Hawk"),
  MULE("Mule"),
  RIDING_HORSE("Riding horse"),
  SPITTING_COBRA("Spitting cobra");

  @SuppressWarnings("ImmutableEnumChecker") // Monster is immutable.
  private final Monster monster;

  Species(String listedAs) {
    this.monster =
        BundledMonsters.BESTIARY
            .find(listedAs)
            .orElseThrow(() -> new IllegalStateException("The bestiary lacks " + listedAs));
  }

  public Monster monster() {
    return monster;
  }

  /** Whether it is this monster, or the referee's own that replaces it under the same name. */
  public boolean includes(Monster other) {
    return other.name().equalsIgnoreCase(monster.name());
  }
}
