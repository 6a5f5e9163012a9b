package rushlight.mechanics.loot;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import rushlight.engine.api.Refusal;
import rushlight.engine.api.Step;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Lists;
import rushlight.engine.text.Words;
import rushlight.engine.things.Item;
import rushlight.mechanics.gear.Coinage;
import rushlight.mechanics.gear.CustomItems;
import rushlight.mechanics.gear.Gear;
import rushlight.mechanics.gear.Inventory;
import rushlight.mechanics.gear.Purse;
import rushlight.mechanics.gear.Selling;

/** Makes the items and coins of a list of loot, for one holder. */
record LootDelivery(Step step, Entity holder, PriceList prices) {
  private static final int MOST_ALIKE = 50;

  void coins(List<Money> sums) {
    Coinage game = Coinage.of(step.scene());
    long copper = sums.stream().mapToLong(sum -> sum.copper(game)).sum();
    Purse.credit(step, holder, game.fromCopper(copper));
    List<Money> foreign = Lists.those(sums, sum -> sum.isForeignTo(game));
    if (!foreign.isEmpty()) {
      long converted = game.fromCopper(foreign.stream().mapToLong(sum -> sum.copper(game)).sum());
      step.tell(Words.of("Converted: {} = {}", foreign, game.sum(converted)).numbersOf(holder));
    }
    if (game.copperLeftOver(copper) > 0) {
      step.tell(
          Words.of(
                  "{} cp is left over, which this game does not count.",
                  game.copperLeftOver(copper))
              .numbersOf(holder));
    }
  }

  List<Item> items(LootEntry find, String entry) {
    Refusal.unless(!find.name().isEmpty(), "Put an item's name before “{}”.", entry);
    Refusal.unless(
        step.by().referee() || find.secret().isEmpty(),
        "Only the referee can give an item a secret.");
    int count = find.isCounted() ? Money.roll(step, holder, find.number(), entry) : 1;
    Optional<Gear> bundle = prices.bundle(find).filter(any -> find.worth().isEmpty());
    Gear gear = bundle.or(() -> prices.each(find)).orElse(Gear.plain(PriceList.nameOfOne(find)));
    int inEach = bundle.map(Gear::uses).orElse(1);
    Refusal.unless(
        count <= MOST_ALIKE * inEach,
        "“{}” is more than {} items. For money, write “{} coins”.",
        entry,
        MOST_ALIKE,
        count);
    List<Item> items = new ArrayList<>();
    for (int left = count; left > 0; left -= inEach) {
      Item item = make(gear, find);
      if (bundle.isPresent()) {
        step.set(item, Item.USES, Math.min(left, inEach));
      }
      items.add(item);
    }
    find.worth().filter(any -> count > 0).ifPresent(worth -> value(items, worth));
    return items;
  }

  private Item make(Gear gear, LootEntry find) {
    Inventory.checkRoom(holder);
    Item item = gear.giveTo(step, holder);
    find.tags().forEach(tag -> tag.apply(step, item));
    Inventory.useIfFirst(step, item);
    step.set(item, CustomItems.SECRET, find.secret());
    return item;
  }

  /** Of a worth that they share, the first takes what does not divide. */
  private void value(List<Item> items, LootEntry.Worth worth) {
    Coinage game = Coinage.of(step.scene());
    if (!worth.shared()) {
      items.forEach(
          item -> value(item, worth.sum().rolled(step, holder, item.name()).copper(game), worth));
      return;
    }
    long copper = worth.sum().rolled(step, holder, items.get(0).name()).copper(game);
    long each = copper / game.copperPerCoin() / items.size() * game.copperPerCoin();
    items.stream().skip(1).forEach(item -> value(item, each, worth));
    value(items.get(0), copper - each * (items.size() - 1), worth);
  }

  /** A worth that the game cannot count, or that a player gives, is kept as a note. */
  private void value(Item item, long copper, LootEntry.Worth worth) {
    Coinage game = Coinage.of(step.scene());
    String sum =
        game.copperLeftOver(copper) > 0 ? copper + " cp" : game.sum(game.fromCopper(copper));
    if (!step.by().referee() || game.copperLeftOver(copper) > 0) {
      step.set(item, Item.NOTES, "Worth %s.".formatted(sum));
    }
    if (step.by().referee()) {
      Selling.setWorth(step, item, game.fromCopper(copper));
      String proviso =
          worth.proviso().isEmpty() ? "" : "worth %s %s".formatted(sum, worth.proviso());
      step.set(item, CustomItems.SECRET, Words.joined(item.get(CustomItems.SECRET), proviso));
    }
  }
}
