package rushlight.rulesets.oddhouse;

import java.util.List;
import rushlight.engine.text.Words;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Item;

/** What a character carries, against what they can. */
record Load(long items, int limit, long bulky, int mostBulky) {
  private static final int MOST_BULKY = 2;

  static Load of(Creature who) {
    List<Item> significant = who.items().stream().filter(item -> !item.is(Item.PETTY)).toList();
    return new Load(
        significant.size(),
        who.get(OddHouse.SCORES.body().most()) * who.loads(),
        significant.stream().filter(item -> item.is(Item.BULKY)).count(),
        MOST_BULKY * who.loads());
  }

  boolean hasRoom() {
    return items < limit;
  }

  /** What is wrong with it, or nothing. */
  String excess() {
    return Words.joined(
        items > limit ? "overloaded" : "", bulky > mostBulky ? "too many Bulky items" : "");
  }

  String summary() {
    return Words.joined(
        items + " of " + Words.count(limit, "item"),
        bulky == 0 ? "" : bulky + " of " + mostBulky + " Bulky");
  }
}
