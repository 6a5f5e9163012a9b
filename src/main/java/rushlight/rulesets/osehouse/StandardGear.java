package rushlight.rulesets.osehouse;

import com.google.errorprone.annotations.CompileTimeConstant;
import rushlight.mechanics.gear.Gear;

/** The gear that class kits and the outfitter ask for. */
enum StandardGear {
  SWORD("Sword"),
  SPEAR("Spear"),
  DAGGER("Dagger"),
  SILVER_DAGGER("Silver dagger"),
  LANCE("Lance"),
  SLING("Sling"),
  SLING_STONES("Sling stones"),
  ARROWS("Arrows (20)"),
  BOLTS("Crossbow bolts (30)"),
  PLATE_MAIL("Plate mail"),
  CHAINMAIL("Chainmail"),
  LEATHER_ARMOUR("Leather armour"),
  SHIELD("Shield"),
  BACKPACK("Backpack"),
  BEDROLL("Bedroll"),
  ROPE("Rope (50 ft)"),
  WATERSKIN("Waterskin (full)"),
  TINDERBOX("Tinderbox"),
  TORCH("Torch"),
  TORCHES("Torches (6)"),
  RATION("Preserved rations (1 day)"),
  RATIONS("Preserved rations (3 days)"),
  HOLY_SYMBOL("Holy symbol"),
  SPELLBOOK("Spellbook"),

  // These come only with a class, and no shop sells them.
  ADVENTURERS_PACK(Gear.plain("Adventurer's pack")),
  REAGENT_POUCH(Gear.plain("Reagent pouch")),
  MISTLETOE(Gear.plain("Mistletoe"));

  @SuppressWarnings("ImmutableEnumChecker") // Gear is immutable.
  private final Gear gear;

  StandardGear(@CompileTimeConstant String listedAs) {
    this(Gear.required(PriceListRow.LIST, listedAs));
  }

  StandardGear(Gear gear) {
    this.gear = gear;
  }

  Gear gear() {
    return gear;
  }
}
