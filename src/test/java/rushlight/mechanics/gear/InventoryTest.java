package rushlight.mechanics.gear;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rushlight.engine.state.Entity;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Item;
import rushlight.engine.things.Party;
import rushlight.rulesets.Rulesets;
import rushlight.rulesets.hosr.HosrTable;
import rushlight.testing.Playtest;

class InventoryTest extends HosrTable {
  private final Creature wren = adventurer("Wren");
  private final Party party = table.scene().party();

  @Test
  void anItemKeepsItsUsesThroughTheStash() {
    Item wand = table.give(thorn, "Wand");
    table.set(wand, Item.MOST_USES, 4);
    table.set(wand, Item.USES, 3);
    give(wand, party).now();
    take(wand, party, wren).now();
    table.press("Use", wand).now();

    assertThat(table.sheet(wren)).contains("Wand (2 of 4 uses)");
    assertThat(table.sheet(thorn) + table.sheet(party)).doesNotContain("Wand");
  }

  @Test
  void movingTheThirdOfTorchRopeTorchMovesTheThird() {
    List<Item> items =
        Stream.of("Torch", "Rope", "Torch").map(it -> table.give(thorn, it)).toList();
    give(items.get(2), wren).now();

    assertThat(items).map(Item::owner).containsExactly(thorn, thorn, wren);
  }

  @Test
  void ofTwoWhoTakeOneItemTheFirstGetsItAndTheOtherIsTold() {
    Item rope = table.give(thorn, "Rope");
    give(rope, party).now();
    take(rope, party, wren).now();
    take(rope, party, thorn).isRefused("Wren has Rope");

    assertThat(rope.owner()).isEqualTo(wren);
    assertThat(table.log(Playtest.playerOf(thorn)))
        .contains("Wren takes Rope (25 ft) from the stash");
  }

  @Test
  void nobodyTakesOrGivesAwayALivingFriendsGear() {
    Item rope = table.give(thorn, "Rope");
    take(rope, thorn, wren).isRefused("moved on");
    give(rope, wren).by(Playtest.playerOf(wren)).isRefused("moved on");
  }

  @Test
  void aBackpackIsSetDownAndPickedUpWithItsContents() {
    Item pack = table.give(thorn, "Backpack");
    Item rations = table.give(thorn, "Rations");
    table.give(thorn, "Rope");
    table.press("Pack gear", pack).now();
    assertThat(table.sheet(thorn)).contains("3 of 12 items", "Rope (25 ft) (packed)");

    table.press("Set down", pack).now();
    assertThat(table.sheet(thorn)).contains("1 of 12 items", "set down").doesNotContain("Rope");
    assertThat(table.buttons(rations, Playtest.playerOf(thorn))).doesNotContain("Eat");

    table.press("Pick up", pack).now();
    assertThat(table.sheet(thorn)).contains("3 of 12 items", "Rope (25 ft) (packed)");
  }

  @Test
  void aContainerIsGivenWholeAndNeverGoesInsideAnother() {
    Item sack = table.give(thorn, "Sack");
    Item chest = table.give(thorn, "Chest");
    Item sword = thorn.items().get(1);
    table.press("Put in Sack", sword).now();
    assertThat(table.buttons(chest, Playtest.REFEREE)).doesNotContain("Put in Sack");

    give(sack, wren).now();
    table.press("Ready", sword).now();
    assertThat(sword.holder()).contains(wren);
    assertThat(wren.items())
        .filteredOn(it -> it.isWeapon() && it.is(Item.IN_USE))
        .containsExactly(sword);
  }

  @ParameterizedTest
  @CsvSource({
    "hosr,",
    "osehouse,",
    "oddbx,6 of 10 slots",
    "harrow,6 of 10 slots",
    "oddhouse,too many Bulky items"
  })
  void threeBulkyItemsMatterOnlyInAGameThatSaysSo(String id, String consequence) {
    Playtest game = new Playtest(Rulesets.named(id));
    Creature who = game.rolledCharacter("Ash");
    game.arrange(step -> who.held(Item.KIND).forEach(step::remove));
    List<Item> anvils = Stream.generate(() -> game.give(who, "Anvil")).limit(3).toList();
    String before = game.sheet(who);
    anvils.forEach(anvil -> game.set(anvil, Item.BULKY, true));

    if (consequence == null) {
      assertThat(game.sheet(who)).isEqualTo(before);
    } else {
      assertThat(game.sheet(who).replaceAll("of 1\\d slots", "of 10 slots")).contains(consequence);
    }
  }

  @Test
  void theDeadCanBeStrippedByAnyPlayer() {
    table.set(thorn, Shop.COINS, 12);
    Item sword = thorn.items().get(1);
    table.damage(thorn, 99).now();
    take(sword, thorn, wren).now();
    table.act(Stash.STRIP, thorn).by(Playtest.playerOf(wren)).now();

    assertThat(sword.owner()).isEqualTo(wren);
    assertThat(table.sheet(party)).contains("Leather armour", "Coins: 12");
    assertThat(List.of(thorn.items().size(), thorn.get(Shop.COINS))).containsOnly(0);
  }

  @Test
  void gearSellsForHalfAndLessIfUsedAndAValuableForItsWorth() {
    Item bandages = table.give(thorn, "Bandages");
    table.press("Use", bandages).now();
    table.press("Sell for 10 coins", bandages).now();
    table
        .act(CustomItems.STASH, party)
        .with(Inventory.NAME, "Crown")
        .with(Selling.WORTH, 500)
        .now();
    table.press("Sell for 500 coins", table.newest(Item.KIND)).now();

    assertThat(List.of(thorn.get(Shop.COINS), party.get(Shop.COINS))).containsExactly(10, 500);
    assertThat(bandages.exists()).isFalse();
  }

  @Test
  void anItemsSecretGoesWithItUntilTheRefereeRevealsIt() {
    table
        .act(Inventory.ADD, thorn)
        .by(Playtest.REFEREE)
        .with(Inventory.NAME, "Ring")
        .with(CustomItems.SECRET, "it hums near gold")
        .now();
    Item ring = table.newest(Item.KIND);
    give(ring, wren).now();
    assertThat(table.log(Playtest.playerOf(wren))).doesNotContain("hums");

    table.press("Reveal the secret", ring).now();
    assertThat(table.log(Playtest.playerOf(wren))).contains("it hums near gold");
    assertThat(ring.get(Item.NOTES)).isEqualTo("it hums near gold");
  }

  private Playtest.Act give(Item item, Entity to) {
    return table.press("Give", item).with(ItemTransfer.TO, to.id());
  }

  private Playtest.Act take(Item item, Entity from, Creature who) {
    return table
        .act(ItemTransfer.TAKE, item)
        .by(Playtest.playerOf(who))
        .with(ItemTransfer.FROM, from.id())
        .with(ItemTransfer.TO, who.id());
  }

  @Test
  void playersLearnWhatWasTakenFromAHiddenFoeButNotFromWhom() {
    Creature lurker = table.hiddenFoe("Lurker");

    give(table.give(lurker, "Idol"), wren).by(Playtest.REFEREE).now();
    give(table.give(lurker, "Bell"), party).by(Playtest.REFEREE).now();

    assertThat(table.log(Playtest.playerOf(wren)))
        .contains("Wren takes Idol", "Into the stash: Bell")
        .doesNotContain("Lurker", "came from");
    assertThat(table.log(Playtest.REFEREE)).contains("It came from Lurker");
  }
}
