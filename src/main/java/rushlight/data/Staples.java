package rushlight.data;

import java.util.List;
import java.util.stream.Stream;
import rushlight.files.Arrival;
import rushlight.library.tables.TablePaste;
import rushlight.rules.Part;
import rushlight.rules.explore.Comers;
import rushlight.rules.explore.Countdowns;
import rushlight.rules.explore.Lights;
import rushlight.rules.explore.Meals;
import rushlight.rules.fight.Aim;
import rushlight.rules.fight.Attacks;
import rushlight.rules.fight.Bestiary;
import rushlight.rules.fight.Criticals;
import rushlight.rules.fight.Foes;
import rushlight.rules.fight.Initiative;
import rushlight.rules.fight.Monster;
import rushlight.rules.fight.Ranks;
import rushlight.rules.fight.Strikes;
import rushlight.rules.fight.Turns;
import rushlight.rules.journal.Scribe;
import rushlight.rules.parts.goals.PartyGoals;
import rushlight.rules.party.Graveyard;
import rushlight.rules.party.Hiring;
import rushlight.rules.party.Marching;
import rushlight.rules.party.Muster;
import rushlight.rules.party.Promotion;
import rushlight.rules.party.Service;
import rushlight.rules.party.Succession;
import rushlight.rules.party.Wages;
import rushlight.rules.prep.Encounters;
import rushlight.rules.prep.Notebook;
import rushlight.rules.prep.RandomTables;
import rushlight.rules.table.Characters;
import rushlight.rules.table.Conditions;
import rushlight.rules.table.Containers;
import rushlight.rules.table.Fate;
import rushlight.rules.table.Gear;
import rushlight.rules.table.Handing;
import rushlight.rules.table.Handouts;
import rushlight.rules.table.Ideas;
import rushlight.rules.table.Importing;
import rushlight.rules.table.Inventions;
import rushlight.rules.table.Inventory;
import rushlight.rules.table.Purse;
import rushlight.rules.table.Saves;
import rushlight.rules.table.Selling;
import rushlight.rules.table.Shop;
import rushlight.rules.table.Stash;
import rushlight.rules.table.Talk;
import rushlight.rules.table.Time;
import rushlight.rules.table.Vitals;
import rushlight.rules.treasure.Division;
import rushlight.rules.treasure.Loot;
import rushlight.rules.treasure.Spoils;

/** What every game starts from. */
public final class Staples {
  /** Adventuring gear for a game with no list of its own. It holds no weapons or armour. */
  public static final List<Gear> GEAR = new RulesFile("common/gear.csv").rows(Gear.class);

  public static final List<Monster> MONSTERS =
      new RulesFile("common/monsters.csv")
          .rows(MonsterRow.class).stream().map(MonsterRow::monster).toList();

  public static final Bestiary BESTIARY = new Bestiary(MONSTERS);
  private static final Characters CHARACTERS =
      new Characters(
          ideas("common/names", "New characters' names"), ideas("common/looks", "Looks"));

  private static final Ideas WANDERERS = ideas("common/wanderers", "Wandering monsters");
  private static final RandomTables TABLES =
      ShippedTables.read("names", "npcs", "rooms", "treasure");

  private Staples() {}

  /** The parts that no game varies, with its own price list, and then its own parts. */
  public static List<Part> game(List<Gear> priceList, Part... own) {
    return Stream.of(basics(), fighting(), company(), adventuring(priceList), List.of(own))
        .flatMap(List::stream)
        .toList();
  }

  private static List<Part> basics() {
    return List.of(
        new Talk(),
        new Handouts(),
        new Time(),
        CHARACTERS,
        new Importing(Arrival.READER),
        new Fate(),
        new Vitals(),
        new Saves());
  }

  private static List<Part> fighting() {
    return List.of(
        new Attacks(),
        new Strikes(),
        new Aim(),
        new Initiative(),
        new Turns(),
        new Ranks(),
        new Foes(BESTIARY),
        new Encounters(BESTIARY),
        new Notebook(),
        TABLES,
        new TablePaste(),
        new Criticals(),
        new Conditions());
  }

  private static List<Part> company() {
    return List.of(
        new Muster(),
        new Marching(),
        new Graveyard(),
        new Handing(),
        new Hiring(CHARACTERS.names(), BESTIARY),
        new Service(),
        new Succession(),
        new Wages(),
        new Promotion(),
        new PartyGoals(),
        new Scribe());
  }

  private static List<Part> adventuring(List<Gear> priceList) {
    return List.of(
        new Inventory(priceList),
        new Containers(),
        new Lights(),
        Inventory.DROPPING,
        new Inventions(),
        new Stash(),
        new Purse(),
        new Shop(priceList),
        new Selling(),
        new Loot(),
        new Spoils(),
        new Division(),
        new Countdowns(),
        new Comers(WANDERERS),
        new Meals());
  }

  /** A game's own weapons and armour, from a file, followed by the common gear. */
  public static List<Gear> priceList(String path) {
    return Stream.concat(new RulesFile(path).rows(Gear.class).stream(), GEAR.stream()).toList();
  }

  /** A list of ideas from a text file with one on each line. */
  public static Ideas ideas(String name, String title) {
    return new Ideas(name, title, new RulesFile(name + ".txt").lines());
  }
}
