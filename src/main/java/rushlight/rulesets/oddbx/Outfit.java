package rushlight.rulesets.oddbx;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import rushlight.engine.api.Step;
import rushlight.engine.state.Lists;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Item;
import rushlight.mechanics.gear.Gear;
import rushlight.mechanics.gear.Purse;
import rushlight.mechanics.gear.Shop;
import rushlight.modules.odd.Slots;
import rushlight.text.Message;

/** Spends a new character's coins on gear that their class may use, for a player in a hurry. */
record Outfit(List<Gear> list) {
  private static final int SUPPLIES = 15;

  void buy(Step step, Creature who) {
    List<Item> bought = new ArrayList<>();
    Predicate<Gear> shield = gear -> gear.qualities().contains("shield");
    bought.addAll(one(step, who, SUPPLIES, Gear::isWeapon));
    boolean handFree = bought.stream().noneMatch(it -> it.is(Item.BULKY) || it.is(Item.RANGED));

    bought.addAll(one(step, who, 0, named("Rations")));
    bought.addAll(one(step, who, 0, named("Torches")));
    bought.addAll(one(step, who, 0, gear -> gear.armour() > 0 && !shield.test(gear)));
    bought.addAll(one(step, who, 0, named("Lockpicks").and(gear -> Gift.THIEVERY.isHeldBy(who))));
    bought.addAll(one(step, who, 0, shield.and(gear -> handFree)));
    bought.addAll(
        one(step, who, 0, named("Rope (25 ft)").or(named("Pole (10 ft)")).or(named("Mirror"))));
    step.tell("{} buys {}", who, bought.isEmpty() ? "nothing" : bought);
  }

  private static Predicate<Gear> named(String name) {
    return gear -> gear.name().equals(name);
  }

  /** Buys one such thing, if any is allowed and leaves a slot free and so much in the purse. */
  private List<Item> one(Step step, Creature who, int keeping, Predicate<Gear> wanted) {
    List<Gear> within =
        list.stream()
            .filter(wanted)
            .filter(
                gear ->
                    gear.price() + keeping <= Purse.funds(who)
                        && Slots.takenBy(gear) < Slots.free(who)
                        && Arms.objection(who, gear).isEmpty())
            .toList();
    return Lists.when(
        !within.isEmpty(),
        () -> {
          Gear gear = step.pick("gear", within);
          Shop.pay(step, who, gear.price(), Message.name(gear.name()));
          return gear.giveTo(step, who);
        });
  }
}
