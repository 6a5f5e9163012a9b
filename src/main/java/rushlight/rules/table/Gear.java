package rushlight.rules.table;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import rushlight.rules.Entity;
import rushlight.rules.Field;
import rushlight.rules.Happening;
import rushlight.rules.Item;
import rushlight.rules.Step;

/**
 * A line of a price list. Taking one copies it into the campaign as an item.
 *
 * @param damage dice notation, or empty if it is no weapon
 * @param qualities ranged, bulky, petty, shield, container, blast and pierces set the item's flags;
 *     any others are kept as they are
 */
public record Gear(
    String name, int price, String damage, int armour, int uses, List<String> qualities) {
  private static final Map<String, Field<Boolean>> FLAGS =
      Map.of(
          "ranged",
          Item.RANGED,
          "bulky",
          Item.BULKY,
          "petty",
          Item.PETTY,
          "shield",
          Item.SHIELD,
          "container",
          Item.CONTAINER,
          "blast",
          Item.BLAST,
          "pierces",
          Item.PIERCES);

  /** An item has been made from a line of a price list. */
  public record Issued(Item item, Gear gear) implements Happening {}

  public static Gear plain(String name) {
    return new Gear(name, 0, "", 0, 0, List.of());
  }

  public static Optional<Gear> named(List<Gear> list, String name) {
    return list.stream().filter(gear -> gear.name.equalsIgnoreCase(name)).findFirst();
  }

  public boolean isWeapon() {
    return !damage.isEmpty();
  }

  /** Makes it for a holder, who readies or wears it if they have nothing of the kind in use. */
  public Item giveTo(Step step, Entity holder) {
    Item item = step.create(Item.KIND, name, holder);
    step.set(item, Item.DAMAGE, damage);
    step.set(item, Item.ARMOUR, armour);
    step.set(item, Item.MOST_USES, uses);
    step.set(item, Item.USES, uses);
    FLAGS.forEach((quality, flag) -> step.set(item, flag, qualities.contains(quality)));
    step.set(
        item, Item.QUALITIES, qualities.stream().filter(it -> !FLAGS.containsKey(it)).toList());
    step.raise(new Issued(item, this));
    Inventory.useIfFirst(step, item);
    return item;
  }
}
