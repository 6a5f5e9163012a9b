package rushlight.rulesets.osehouse;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import rushlight.engine.api.Step;
import rushlight.engine.text.Tone;
import rushlight.engine.text.Words;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Item;
import rushlight.mechanics.combat.Attacks;
import rushlight.mechanics.gear.Gear;
import rushlight.mechanics.gear.Purse;
import rushlight.mechanics.gear.Shop;
import rushlight.text.Message;

/** Does the shopping for a character made in one click, within their purse and their strength. */
final class Outfitter {
  private static final int SPARE_CP = 30;
  private static final List<String> WEAPONS = List.of("Sword", "Spear", "Dagger");
  private static final List<String> ARMOUR = List.of("Plate mail", "Chainmail", "Leather armour");
  private static final List<String> NEEDS =
      List.of("Backpack", "Torches (6)", "Tinderbox", "Preserved rations (3 days)");
  private static final List<String> COMFORTS =
      List.of("Waterskin (full)", "Rope (50 ft)", "Bedroll");

  private Outfitter() {}

  /** Those that go on foot and leave room for supplies, or else the lightest. */
  static List<String> suitable(Creature who, List<String> names) {
    Comparator<String> byWeight = Comparator.comparing(name -> Ware.weigh(Ware.named(name)));
    int room = Load.limit(who) - Load.carried(who) - weigh(NEEDS);
    List<String> light =
        names.stream()
            .filter(name -> !name.equals("Lance") && weigh(List.of(name)) <= room)
            .toList();
    return light.isEmpty() ? List.of(Collections.min(names, byWeight)) : light;
  }

  /**
   * Some food and light are bought whatever the load; armour and comforts only if there is room.
   */
  static void shopFor(Step step, Creature who) {
    int had = who.items().size();
    if (Attacks.readied(who).isEmpty()) {
      buy(step, who, WEAPONS.stream().map(Ware::named));
    }
    buy(step, who, ammunition(who).stream().map(Ware::named));
    buy(step, who, Stream.of(Ware.named("Tinderbox")));
    buyOrLighter(step, who, "Preserved rations (3 days)", "Preserved rations (1 day)");
    buyOrLighter(step, who, "Torches (6)", "Torch");
    buyFirst(step, who, List.of("Backpack"));
    if (ArmourClass.worn(who).allMatch(item -> item.is(Item.SHIELD))) {
      buyFirst(step, who, ARMOUR);
    }
    if (ArmourClass.worn(who).noneMatch(item -> item.is(Item.SHIELD))
        && Attacks.readied(who).stream().noneMatch(weapon -> weapon.has("two-handed"))) {
      buyFirst(step, who, List.of("Shield"));
    }
    COMFORTS.forEach(name -> buyFirst(step, who, List.of(name)));
    if (who.items().size() > had) {
      step.tell("{} buys {}", who, who.items().stream().skip(had).toList());
    }
    if (Load.carried(who) > Load.limit(who)) {
      step.tell(
          Words.of(
                  "{} carries {} of {} lb, and is slowed. Drop something, or put coins in the stash",
                  who,
                  Load.carried(who),
                  Load.limit(who))
              .toned(Tone.OWED));
    }
  }

  /** Someone too weak for their free shield and armour leaves them behind, in that order. */
  static void shed(Step step, Creature who) {
    for (Item item : ArmourClass.worn(who).toList()) {
      if (!fits(who, weigh(NEEDS), NEEDS.stream().map(Ware::named).mapToInt(Gear::price).sum())) {
        step.tell("{} leaves {} behind, as too heavy", who, item);
        step.remove(item);
      }
    }
  }

  private static List<String> ammunition(Creature who) {
    return Attacks.readied(who).stream()
        .filter(weapon -> Arms.isA(weapon.name(), "bow"))
        .map(bow -> Arms.isA(bow.name(), "crossbow") ? "Crossbow bolts (30)" : "Arrows (20)")
        .toList();
  }

  private static void buyOrLighter(Step step, Creature who, String bundle, String single) {
    Gear gear = Ware.named(bundle);
    buy(
        step,
        who,
        Stream.of(fits(who, Ware.weigh(gear), gear.price()) ? gear : Ware.named(single)));
  }

  private static void buyFirst(Step step, Creature who, List<String> wanted) {
    buy(
        step,
        who,
        wanted.stream().map(Ware::named).filter(gear -> fits(who, Ware.weigh(gear), gear.price())));
  }

  /** Buys the first that they may use and can afford. */
  private static void buy(Step step, Creature who, Stream<Gear> wanted) {
    wanted
        .filter(gear -> Arms.allow(who, gear) && gear.price() + SPARE_CP <= Purse.funds(who))
        .findFirst()
        .ifPresent(
            gear -> {
              Shop.pay(step, who, gear.price(), Message.name(gear.name()));
              gear.giveTo(step, who);
            });
  }

  /** With a pound to spare for the change. */
  private static boolean fits(Creature who, int pounds, int price) {
    int lighter = price / OseHouse.MONEY.perCoin() / 10;
    return Load.carried(who) + pounds - lighter < Load.limit(who);
  }

  private static int weigh(List<String> names) {
    return names.stream().map(Ware::named).mapToInt(Ware::weigh).sum();
  }
}
