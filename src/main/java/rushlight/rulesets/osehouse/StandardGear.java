package rushlight.rulesets.osehouse;

import com.google.errorprone.annotations.CompileTimeConstant;
import java.util.List;
import java.util.stream.Stream;
import rushlight.bundled.DataFile;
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
  ADVENTURERS_PACK("Adventurer's pack"),
  REAGENT_POUCH("Reagent pouch"),
  MISTLETOE("Mistletoe");

  @SuppressWarnings("ImmutableEnumChecker") // Gear is immutable.
  private final Gear gear;

  StandardGear(@CompileTimeConstant String listedAs) {
    gear = Gear.required(Listed.ALL, listedAs);
  }

  /** An enum's constructor cannot read the enum's own static fields. */
  private static final class Listed {
    static final List<Gear> ALL =
        Stream.concat(
                PriceListRow.LIST.stream(),
                new DataFile("osehouse/class-gear.csv").rows(Gear.class).stream())
            .toList();
  }

  Gear gear() {
    return gear;
  }
}
