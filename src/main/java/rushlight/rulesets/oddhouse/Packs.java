package rushlight.rulesets.oddhouse;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import rushlight.dice.Roll;
import rushlight.engine.api.Step;
import rushlight.engine.state.Scene;
import rushlight.engine.text.LogText;
import rushlight.engine.text.Spelling;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Item;
import rushlight.engine.things.Quality;
import rushlight.mechanics.creature.IdeaList;
import rushlight.mechanics.gear.Gear;
import rushlight.mechanics.rolltable.RollTable;
import rushlight.mechanics.rolltable.TableRoll;

/** Starting gear. Each entry of the list is a pack, written as "Name: thing; thing; thing". */
record Packs(IdeaList list, List<Gear> priceList) {
  private static final String PETTY = " (petty)";
  private static final int MOST_THINGS = 30;

  /** Its things are listed with the most needed first. */
  private record Pack(String name, List<String> things) {
    /**
     * A referee's pack may separate its things with commas. With no name, it takes its first
     * thing's.
     */
    static Pack read(String entry) {
      int colon = entry.indexOf(':');
      List<String> things =
          Stream.of(entry.substring(colon + 1).split(entry.contains(";") ? ";" : ",", -1))
              .map(String::strip)
              .filter(thing -> !thing.isEmpty())
              .limit(MOST_THINGS)
              .toList();
      return new Pack(
          colon > 0
              ? entry.substring(0, colon).strip()
              : things.stream().findFirst().orElse("empty"),
          things);
    }
  }

  Stream<String> names(Scene scene) {
    return list.entries(scene).stream().map(entry -> Pack.read(entry).name).distinct();
  }

  /** Gives the pack of this name, or rolls for one if the name is empty. */
  void issue(Step step, Creature who, String name) {
    RollTable table = list.rollTable(step.scene());
    String entry =
        table.entries().stream()
            .filter(it -> Pack.read(it).name.equals(name))
            .findFirst()
            .orElseGet(() -> roll(step, who, table));
    Pack pack = Pack.read(TableRoll.fill(step, table, entry));
    List<Item> carried = new ArrayList<>();
    List<String> left = new ArrayList<>();
    for (Gear gear : pack.things.stream().map(this::gear).toList()) {
      if (gear.has(Quality.PETTY) || Load.of(who).hasRoom()) {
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

  private String roll(Step step, Creature who, RollTable table) {
    Roll roll = step.roll(who, "pack", table.dice());
    step.tell("Pack {}", LogText.sum(roll));
    String entry = table.at(roll.total());
    return entry.isEmpty() ? step.pick("pack", table.entries()) : entry;
  }

  private Gear gear(String thing) {
    return thing.endsWith(PETTY)
        ? new Gear(thing.replace(PETTY, ""), 0, "", 0, 0, List.of(Quality.PETTY))
        : Gear.named(priceList, thing).orElse(Gear.plain(Spelling.capitalised(thing)));
  }
}
