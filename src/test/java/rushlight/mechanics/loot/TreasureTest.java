package rushlight.mechanics.loot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rushlight.engine.api.ConfirmationNeeded;
import rushlight.engine.run.Command;
import rushlight.engine.run.Entry;
import rushlight.engine.state.Viewer;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Item;
import rushlight.engine.things.Party;
import rushlight.engine.things.Prompt;
import rushlight.mechanics.gear.Purse;
import rushlight.mechanics.gear.Shop;
import rushlight.modules.bx.Experience;
import rushlight.rulesets.oddbx.OddBx;
import rushlight.rulesets.osehouse.OseHouse;
import rushlight.testing.Playtest;
import rushlight.text.Message;

class TreasureTest {
  private final Playtest table = new Playtest(OseHouse.RULESET);
  private final Party party = table.scene().party();
  private final List<Creature> three =
      Stream.of("Thorn", "Wren", "Pip").map(table::character).toList();
  private final Viewer player = Playtest.player("Thorn");

  @Test
  void aHundredCoinsAmongThreeIs33EachAndOneLeft() {
    table.set(party, Shop.COINS, 100);
    Playtest.Act share = table.press("Share out", party).by(player);
    assertThat(question(share).details().stream().map(Message::toString).toList())
        .containsExactly(
            "Thorn: 33 sp", "Wren: 33 sp", "Pip: 33 sp", "Left in the party's purse: 1 sp");
    share.with(ConfirmationNeeded.SURE, Division.FROM_PURSE).now();

    assertThat(three).map(who -> who.get(Shop.COINS)).containsOnly(33);
    assertThat(party.get(Shop.COINS)).isEqualTo(1);
  }

  @Test
  void otherSumsThanThoseConfirmedAreAskedAboutAgain() {
    table.set(party, Shop.COINS, 90);
    Playtest.Act share = table.press("Share out", party).by(player);
    share.with(ConfirmationNeeded.SURE, question(share).answers().get(0).value());
    table.character("Latecomer");

    ConfirmationNeeded again = question(share);
    assertThat(again.details().stream().map(Message::toString).toList())
        .contains("Latecomer: 22 sp");
    share.with(ConfirmationNeeded.SURE, again.answers().get(0).value()).now();
    assertThat(three).map(who -> who.get(Shop.COINS)).containsOnly(22);
  }

  @Test
  void twoPlayersWhoConfirmTheSameSharePayItOnce() {
    table.set(party, Shop.COINS, 100);
    Playtest.Act first = table.press("Share out", party).by(player).with(Division.AMOUNT, 30);
    Playtest.Act second =
        table.press("Share out", party).by(Playtest.player("Wren")).with(Division.AMOUNT, 30);
    second.with(ConfirmationNeeded.SURE, question(second).answers().get(0).value());
    first.with(ConfirmationNeeded.SURE, question(first).answers().get(0).value()).now();

    assertThat(question(second).answers().get(0).label().toString()).contains("70 sp");
    assertThat(party.get(Shop.COINS)).isEqualTo(70);
  }

  @Test
  void aConfirmedShareStandsWhenAnUndoChangesWhatThePurseHeld() {
    table.set(party, Shop.COINS, 100);
    table.edit(party, Shop.COINS, "-10").now();
    Entry mistake = table.entry("100 → 90");
    table.press("Share out", party).with(Division.AMOUNT, 30).confirmed().now();

    table.on(mistake, Command.UNDO).now();

    assertThat(party.get(Shop.COINS)).isEqualTo(70);
  }

  @Test
  void xpGoesOnlyToThoseWhoWereNamedInTheQuestion() {
    Playtest.Act award = table.press("Award XP", party).with(Experience.AMOUNT, 1200);
    award.with(ConfirmationNeeded.SURE, question(award).answers().get(0).value());
    table.character("Latecomer");

    assertThat(question(award).details().stream().map(Message::toString).toList())
        .contains("Latecomer: 300 XP");
  }

  @Test
  void onlyTheRefereeSharesOutCoinsThatThePurseDoesNotHold() {
    table.set(party, Shop.COINS, 5);
    Playtest.Act share =
        table
            .press("Share out", party)
            .with(Division.AMOUNT, 30)
            .with(ConfirmationNeeded.SURE, Division.NEWLY_FOUND);
    share.by(player).isRefused("holds only 5 sp");
    share.by(Playtest.REFEREE).now();

    assertThat(three).map(who -> who.get(Shop.COINS)).containsOnly(10);
    assertThat(party.get(Shop.COINS)).isEqualTo(5);
  }

  @Test
  void anXpSplitWithAHalfShareShowsItsSumsBeforeItIsApplied() {
    Playtest game = new Playtest(OddBx.RULESET);
    List<Creature> earners = Stream.of("Thorn", "Wren", "Pip").map(game::character).toList();
    game.set(earners.get(2), Creature.ROLE, Creature.Role.HIRELING);
    game.set(earners.get(2), Creature.SHARE, 50);
    Playtest.Act award = game.press("Award XP", game.scene().party()).with(Experience.AMOUNT, 1000);

    assertThat(question(award).details().stream().map(Message::toString).toList())
        .containsExactly("Thorn: 400 XP", "Wren: 400 XP", "Pip (50% of a share): 200 XP");
    assertThat(earners).map(who -> who.get(Experience.XP)).containsOnly(0);
    award.with(ConfirmationNeeded.SURE, "yes").now();
    assertThat(earners).map(who -> who.get(Experience.XP)).containsExactly(400, 400, 200);
  }

  @Test
  void eachOfSeveralThingsIsNamedAsOne() {
    prepare(
            "2 swords, 2 rubies worth 5, 2 potions of healing (new), 2 axes, 2 brooches (new), 1 cutlass (new)")
        .now();

    assertThat(table.newest(Hoard.KIND).summary())
        .hasToString("Sword ×2, Ruby ×2, Potion of healing ×2, Hand axe ×2, Brooch ×2 and Cutlass");
  }

  @Test
  void lootIsSecretUntilItIsRevealedAndThenItsCoinsAreInThePurse() {
    prepare("2d6×10 coins, 1,000 sp; 15 cp\n2 garnets worth 50 sp each, sword, 10 ft pole")
        .rolling(3, 4);
    Hoard hoard = table.newest(Hoard.KIND);
    assertThat(table.log(player)).isEmpty();
    assertThat(hoard.items()).noneMatch(player::sees);

    table.press("Reveal", hoard).now();
    assertThat(table.log(player))
        .isEqualTo("Treasure: 1,071 sp 5 cp, Garnet ×2, Sword and Pole (10 ft)\n");
    assertThat(Purse.funds(party)).isEqualTo(10_715);
    assertThat(table.sheet(party)).contains("Sword (d", "worth 50 sp");

    table.press("Stash it all", hoard).by(player).now();
    assertThat(party.held(Item.KIND)).hasSize(4);
    assertThat(hoard.exists()).isFalse();
  }

  @Test
  void lootThatCannotBeReadIsRefusedWithTheReason() {
    prepare("gem worth 50 ducats").isRefused("“50 ducats” is not a sum");
    prepare("300 copper bits (new)").isRefused("more than 50 items");
    prepare("999999999 coins, 1 coin").isRefused("coins at most");
    assertThat(table.scene().all(Hoard.KIND)).isEmpty();
  }

  @Test
  void theEndOfAFightOffersRestXpAndTheLootOfTheBeatenWithWhatTheyGuarded() {
    prepare("40 coins").with(Hoard.GUARDED, true).now();
    List<Creature> beaten = List.of(table.foes("goblin ×3").get(0), table.foe("wolf"));
    table.startFight().withAnyDice();
    beaten.forEach(foe -> table.damage(foe, 99).withAnyDice());
    table.press("Flees", table.scene().fight().foes().get(1)).withAnyDice();
    table.press("End fight", table.scene().fight()).now();

    List<String> offers =
        table.scene().all(Prompt.KIND).stream()
            .flatMap(it -> table.buttons(it, Playtest.REFEREE).stream())
            .toList();
    assertThat(offers).contains("Reveal the loot", "Share it out");
    assertThat(table.buttons(party, Playtest.REFEREE)).contains("Short rest");

    Prompt loot =
        table.scene().all(Prompt.KIND).stream()
            .filter(it -> it.isFor(Spoils.OFFER))
            .findFirst()
            .orElseThrow();
    table.press("Reveal the loot", loot).now();
    assertThat(party.get(Shop.COINS)).isEqualTo(40);
    assertThat(table.newest(Hoard.KIND).items()).map(Item::name).containsExactly("Spear");
  }

  private Playtest.Act prepare(String contents) {
    return table.act(Loot.PREPARE, party).with(Loot.CONTENTS, contents);
  }

  private static ConfirmationNeeded question(Playtest.Act act) {
    return catchThrowableOfType(ConfirmationNeeded.class, act::now);
  }

  @ParameterizedTest
  @CsvSource({
    "axe, Hand axe, d6",
    "longbow, Long bow, d6",
    "rusty battle-axe, Rusty battle-axe, d8",
    "sword +1, Sword +1, d8",
    "map of the sword (new), Map of the sword, ''",
    "rose water (new), Rose water, ''"
  })
  void lootThatIsNamedLikeAWeaponIsTheShops(String typed, String name, String damage) {
    prepare(typed).now();

    assertThat(table.newest(Item.KIND).name()).isEqualTo(name);
    assertThat(table.newest(Item.KIND).get(Item.DAMAGE)).isEqualTo(damage);
  }

  @Test
  void coinsThatWouldSlowSomeoneBringAWarningFirst() {
    table.set(three.get(0), Shop.COINS, 700);
    table.set(party, Shop.COINS, 1500);

    assertThat(
            question(table.press("Share out", party)).details().stream()
                .map(Message::toString)
                .toList())
        .filteredOn(line -> line.contains(" lb"))
        .containsExactly("Thorn would carry 120 of 60 lb, and be unable to move");
    assertThat(
            question(table.press("Give coins", three.get(0)).with(Purse.AMOUNT, 650))
                .details()
                .stream()
                .map(Message::toString)
                .toList())
        .containsExactly("Wren would carry 65 of 60 lb, and be slowed");
  }
}
