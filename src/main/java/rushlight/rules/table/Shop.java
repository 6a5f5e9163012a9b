package rushlight.rules.table;

import java.util.List;
import rushlight.dice.Dice;
import rushlight.dice.Roll;
import rushlight.rules.Creature;
import rushlight.rules.Field;
import rushlight.rules.Form;
import rushlight.rules.Inputs;
import rushlight.rules.Move;
import rushlight.rules.Option;
import rushlight.rules.Panel;
import rushlight.rules.Part;
import rushlight.rules.Refusal;
import rushlight.rules.Rules;
import rushlight.rules.Sheet;
import rushlight.rules.Step;
import rushlight.rules.Words;

/** A purse for each character, and a price list to spend it on. */
public record Shop(List<Gear> list) implements Part {
  public static final Field<Integer> COINS = Field.number("coins", "Coins", 0, 999_999_999);
  public static final Field<String> WARE = Field.line("ware", "Item");
  public static final String BUY = "shop.buy";

  private static final Panel PANEL = new Panel("Shop", 45, Panel.Layout.FOLDED);

  @Override
  public void join(Rules.Builder rules) {
    List<Option> wares =
        list.stream()
            .map(gear -> new Option(gear.name(), gear.name() + " · " + gear.price()))
            .toList();
    Form buy = Form.of("Buy").ask(WARE.among(wares)).look(Form.Look.OPEN).in(PANEL);
    rules.moves(Move.of(BUY, Creature.KIND, (who, by) -> buy.when(!who.isFoe()), this::buy));
    rules.describe(Creature.KIND, Shop::describe);
  }

  /** Takes coins from a purse, or refuses. */
  public static void pay(Step step, Creature who, int price, String forWhat) {
    int coins = who.get(COINS);
    Refusal.unless(
        coins >= price, "%s costs %d, and %s has %d.".formatted(forWhat, price, who, coins));
    step.add(who, COINS, -price);
  }

  /** The usual purse of a new character. */
  public static void rollPurse(Step step, Creature who) {
    Roll roll = step.roll(who, "coins", Dice.of(3, 6).times(10));
    step.add(who, COINS, roll.total());
    step.tell("{} {}", step.scene().label(COINS), Words.sum(roll));
  }

  private void buy(Step step, Creature who, Inputs inputs) {
    Inventory.checkRoom(who);
    Gear gear = Gear.named(list, inputs.get(WARE)).orElseThrow();
    pay(step, who, gear.price(), gear.name());
    step.tell("{} buys {} for {}", who, gear.giveTo(step, who), gear.price());
  }

  private static void describe(Creature who, Sheet sheet) {
    if (!who.isFoe()) {
      sheet.add(Panel.GEAR, COINS);
    }
  }
}
