package rushlight.rulesets.oddhouse;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import rushlight.dice.Dice;
import rushlight.dice.Roll;
import rushlight.rules.Creature;
import rushlight.rules.Item;
import rushlight.rules.Step;
import rushlight.rules.Words;
import rushlight.rules.table.Gear;

/** Starting gear: a pack for each total of 3d6, from 3 upwards. */
record Packs(List<Pack> packs, List<Gear> priceList) {
  /** Its things are listed with the most needed first. One that ends in * is too small to count. */
  record Pack(String name, List<String> things) {}

  Stream<String> names() {
    return packs.stream().map(Pack::name);
  }

  /** Gives the pack of this name, or rolls for one if the name is empty. */
  void issue(Step step, Creature who, String name) {
    Pack pack =
        packs.stream()
            .filter(it -> it.name.equals(name))
            .findFirst()
            .orElseGet(() -> roll(step, who));
    List<Item> carried = new ArrayList<>();
    List<String> left = new ArrayList<>();
    for (Gear gear : pack.things.stream().map(this::gear).toList()) {
      if (gear.qualities().contains("petty") || Load.of(who).hasRoom()) {
        carried.add(gear.giveTo(step, who));
      } else {
        left.add(gear.name());
      }
    }
    step.tell("{} takes the {} pack: {}", who, pack.name, carried);
    if (!left.isEmpty()) {
      step.tell("Too much to carry, and left at home: {}", left);
    }
  }

  private Pack roll(Step step, Creature who) {
    Roll roll = step.roll(who, "pack", Dice.of(3, 6));
    step.tell("Pack {}", Words.sum(roll));
    return packs.get(roll.total() - 3);
  }

  private Gear gear(String thing) {
    return thing.endsWith("*")
        ? new Gear(thing.replace("*", ""), 0, "", 0, 0, List.of("petty"))
        : Gear.named(priceList, thing).orElse(Gear.plain(thing));
  }
}
