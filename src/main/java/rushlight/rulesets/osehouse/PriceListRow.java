package rushlight.rulesets.osehouse;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import rushlight.bundled.DataFile;
import rushlight.engine.things.Quality;
import rushlight.mechanics.gear.Gear;

/**
 * A line of the house price list.
 *
 * @param price in copper pieces
 * @param weight in pounds
 */
record PriceListRow(
    String name,
    int price,
    int weight,
    String damage,
    int armour,
    int uses,
    List<Quality> qualities) {
  private static final List<PriceListRow> ALL =
      new DataFile("osehouse/gear.csv").rows(PriceListRow.class);
  private static final Map<String, Integer> WEIGHTS =
      ALL.stream().collect(Collectors.toMap(PriceListRow::name, PriceListRow::weight));

  static final List<Gear> LIST = ALL.stream().map(PriceListRow::gear).toList();

  /** The line that a form offered under this name. */
  static Gear named(String name) {
    return Gear.named(LIST, name).orElseThrow();
  }

  static int weigh(Gear gear) {
    return Gear.listed(LIST, gear.name())
        .map(it -> WEIGHTS.get(it.name()))
        .orElse(Load.WEIGHT.initial());
  }

  private Gear gear() {
    return new Gear(name, price, damage, armour, uses, qualities);
  }
}
