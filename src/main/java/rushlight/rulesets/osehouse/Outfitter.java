package rushlight.rulesets.osehouse;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import rushlight.engine.api.Step;
import rushlight.engine.state.Lists;
import rushlight.engine.text.Tone;
import rushlight.engine.text.Words;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Item;
import rushlight.engine.things.Quality;
import rushlight.mechanics.combat.Attacks;
import rushlight.mechanics.gear.Gear;
import rushlight.mechanics.gear.Purse;
import rushlight.mechanics.gear.Shop;
import rushlight.text.Message;

/** Does the shopping for a character made in one click, within their purse and their strength. */
final class Outfitter {
  private static final int SPARE_CP = 30;
  private static final List<Staple> WEAPONS = List.of(Staple.SWORD, Staple.SPEAR, Staple.DAGGER);
  private static final List<Staple> ARMOUR =
      List.of(Staple.PLATE_MAIL, Staple.CHAINMAIL, Staple.LEATHER_ARMOUR);
  private static final List<Staple> NEEDS =
      List.of(Staple.BACKPACK, Staple.TORCHES, Staple.TINDERBOX, Staple.RATIONS);
  private static final List<Staple> COMFORTS =
      List.of(Staple.WATERSKIN, Staple.ROPE, Staple.BEDROLL);

  private Outfitter() {}

  /** The choices, other than a lance, that leave room for supplies. If none does, the lightest. */
  static List<Gear> suitable(Creature who, List<Gear> choices) {
    int room = Load.limit(who) - Load.carried(who) - weigh(NEEDS);
    List<Gear> light =
        Lists.those(choices, gear -> !gear.equals(Staple.LANCE.gear()) && Ware.weigh(gear) <= room);
    return light.isEmpty()
        ? List.of(Collections.min(choices, Comparator.comparing(Ware::weigh)))
        : light;
  }

  /**
   * Some food and light are bought whatever the load; armour and comforts only if there is room.
   */
  static void shopFor(Step step, Creature who) {
    int had = who.items().size();
    if (Attacks.readied(who).isEmpty()) {
      buy(step, who, WEAPONS.stream().map(Staple::gear));
    }
    buy(step, who, ammunition(who).stream().map(Staple::gear));
    buy(step, who, Stream.of(Staple.TINDERBOX.gear()));
    buyOrLighter(step, who, Staple.RATIONS, Staple.RATION);
    buyOrLighter(step, who, Staple.TORCHES, Staple.TORCH);
    buyFirst(step, who, List.of(Staple.BACKPACK));
    if (ArmourClass.worn(who).allMatch(item -> item.is(Item.SHIELD))) {
      buyFirst(step, who, ARMOUR);
    }
    if (ArmourClass.worn(who).noneMatch(item -> item.is(Item.SHIELD))
        && Attacks.readied(who).stream().noneMatch(weapon -> weapon.has(Quality.TWO_HANDED))) {
      buyFirst(step, who, List.of(Staple.SHIELD));
    }
    COMFORTS.forEach(comfort -> buyFirst(step, who, List.of(comfort)));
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
      if (!fits(who, weigh(NEEDS), NEEDS.stream().map(Staple::gear).mapToInt(Gear::price).sum())) {
        step.tell("{} leaves {} behind, as too heavy", who, item);
        step.remove(item);
      }
    }
  }

  private static List<Staple> ammunition(Creature who) {
    return Attacks.readied(who).stream()
        .filter(weapon -> weapon.has(Quality.SHOOTS_ARROWS) || weapon.has(Quality.SHOOTS_BOLTS))
        .map(bow -> bow.has(Quality.SHOOTS_BOLTS) ? Staple.BOLTS : Staple.ARROWS)
        .toList();
  }

  private static void buyOrLighter(Step step, Creature who, Staple bundle, Staple single) {
    Gear gear = bundle.gear();
    buy(step, who, Stream.of(fits(who, Ware.weigh(gear), gear.price()) ? gear : single.gear()));
  }

  private static void buyFirst(Step step, Creature who, List<Staple> wanted) {
    buy(
        step,
        who,
        wanted.stream()
            .map(Staple::gear)
            .filter(gear -> fits(who, Ware.weigh(gear), gear.price())));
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

  private static int weigh(List<Staple> staples) {
    return staples.stream().map(Staple::gear).mapToInt(Ware::weigh).sum();
  }
}
