package rushlight.modules.words;

import java.util.List;
import rushlight.engine.api.Form;
import rushlight.engine.api.Move;
import rushlight.engine.api.Option;
import rushlight.engine.api.Part;
import rushlight.engine.api.Step;
import rushlight.engine.sheet.Panel;
import rushlight.engine.state.Field;
import rushlight.engine.state.Lists;
import rushlight.engine.text.Labelled;
import rushlight.engine.text.LogText;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Item;
import rushlight.engine.things.Quality;
import rushlight.mechanics.gear.Gear;
import rushlight.mechanics.gear.Inventory;
import rushlight.modules.supplies.RiskDie;
import rushlight.modules.supplies.Sleepless;

/** What an item is to a caster. Its risk die pays for spells. */
public enum Fuel implements Labelled {
  NOTHING,
  FOCUS,
  REAGENT;

  public static final Field<Fuel> FIELD = Field.choice("words.fuel", "Pays for spells as", NOTHING);

  static final Part PART =
      rules -> {
        rules.after(Gear.Issued.class, (step, issued) -> charge(step, issued.item()));
        Sleepless.afterGoodNight(rules, Fuel::refill);
        rules.describe(Item.KIND, (item, sheet) -> sheet.add(Item.PROPERTIES, FIELD));
      };

  /** Lets the referee give these wares, in a game whose shop does not sell them. */
  public static Part given(List<Gear> wares) {
    Field<String> ware =
        Field.line("ware", "Item").among(Option.named(Lists.each(wares, Gear::name)));
    return rules ->
        rules.moves(
            Move.of(
                    "words.supply",
                    Creature.KIND,
                    (who, by) ->
                        Form.of("Give reagents or a focus")
                            .ask(ware)
                            .in(Panel.MAGIC)
                            .when(Lexicon.knowsAny(who)),
                    (step, who, inputs) ->
                        supply(step, who, Gear.named(wares, inputs.get(ware)).orElseThrow()))
                .forReferee());
  }

  private static void supply(Step step, Creature who, Gear ware) {
    Inventory.checkRoom(who);
    Item item = ware.giveTo(step, who);
    step.tell(LogText.of("{} gains {}", who, item).numbersOf(who));
  }

  /** What this caster has that can still pay. */
  static List<Item> carriedBy(Creature who) {
    return who.items().stream()
        .filter(item -> item.get(RiskDie.SIDES) > 0)
        .filter(
            item ->
                item.get(FIELD) == FOCUS || (item.get(FIELD) == REAGENT && !Faith.isHeldBy(who)))
        .toList();
  }

  private static void charge(Step step, Item item) {
    if (item.has(Quality.FOCUS) || item.has(Quality.REAGENT)) {
      step.set(item, FIELD, item.has(Quality.FOCUS) ? FOCUS : REAGENT);
      RiskDie.fill(step, item, 6);
    }
  }

  private static void refill(Step step, Creature who) {
    for (Item item : who.items()) {
      if (item.get(FIELD) == FOCUS) {
        RiskDie.fill(step, item, Math.max(item.get(RiskDie.FULL), item.get(RiskDie.SIDES)));
      }
    }
  }
}
