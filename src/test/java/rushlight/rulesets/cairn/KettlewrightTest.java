package rushlight.rulesets.cairn;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Item;
import rushlight.engine.things.Quality;
import rushlight.mechanics.combat.Attacks;
import rushlight.mechanics.creature.Importing;
import rushlight.mechanics.gear.Supply;
import rushlight.modules.karma.Karma;
import rushlight.modules.mixer.Mixing;
import rushlight.modules.mixer.OptionalModule;
import rushlight.testing.Playtest;

class KettlewrightTest {
  private static final String SEDGE =
      """
      {"name": "Sedge", "background": "Reed cutter", "bonds": "Owes the miller.", "omens": "",
       "hp": 2, "hp_max": 5, "strength": 9, "strength_max": 12, "dexterity": 14, "dexterity_max": 14,
       "willpower": 7, "willpower_max": 7, "gold": 19, "armor": "2", "deprived": true, "scars": "A split lip",
       "containers": [{"id": 0, "name": "Main", "slots": 10}, {"id": 1, "name": "Mule", "slots": 6}],
       "items": [
         {"name": "Scythe", "location": 0, "tags": ["d10", "bulky"]},
         {"name": "Hide coat", "location": 0, "tags": ["1 Armor"]},
         {"name": "Helm", "location": 0, "tags": ["1 Armor", "bonus defense"]},
         {"name": "Torch", "location": 0, "tags": ["uses"], "uses": 2},
         {"name": "Ring", "location": 0, "tags": ["petty"]},
         {"name": "Fatigue", "location": 0, "tags": []},
         {"name": "Anvil", "location": 1, "tags": ["bulky"]},
         {"name": "Rations", "location": 1, "tags": ["uses"], "uses": 3},
         {"name": "Wand", "location": 1, "tags": ["uses", "petty"], "uses": 0}]}
      """;

  private final Mixing mixing = new Mixing(Cairn.RULESET);
  private final Playtest table = mixing.table();

  private Playtest.Act importing(String file) {
    return table
        .act(Importing.IMPORT, table.scene().party())
        .by(Playtest.player("Ash"))
        .with(Importing.FILE, file);
  }

  @Test
  void aCharacterArrivesWithTheirNumbersGearAndStory() {
    importing(SEDGE).withAnyDice();
    Creature sedge = sedge();

    assertThat(sedge.seat()).isEqualTo("Ash");
    assertThat(table.sheet(sedge))
        .contains("Reed cutter", "HP: 2", "STR: 9", "WIL: 7", "Armour: 2", "Gold: 19", "Deprived")
        .contains("6 of 10 slots", "Fatigue: 1", "Owes the miller.", "Scars: A split lip");
    assertThat(Attacks.readied(sedge)).extracting(Item::dice).containsExactly("d10");
    assertThat(sedge.items()).anyMatch(item -> item.has(Quality.TORCH) && item.get(Item.USES) == 2);
  }

  @Test
  void aMuleArrivesAsAnAnimalWithItsRoomAndItsFoodCanBeEaten() {
    importing(SEDGE).withAnyDice();
    Creature mule = table.newest(Creature.KIND);

    assertThat(mule.seat()).isEqualTo("Ash");
    assertThat(table.sheet(mule)).contains("with Sedge", "3 of 6 slots", "0 of 1 use");
    Item rations = Supply.FOOD.among(mule.items()).findFirst().orElseThrow();
    assertThat(table.buttons(rations, Playtest.player("Ash"))).contains("Eat");
  }

  @Test
  void slotsAreKeptAndWhatCannotComeIsListed() {
    importing(
            SEDGE
                .replace("Mule", "Cart")
                .replace("\"slots\": 10", "\"slots\": 12")
                .replace("\"omens\"", "\"image_url\": \"reed.webp\", \"omens\""))
        .now();

    assertThat(table.sheet(sedge())).contains("6 of 12 slots", "Cart");
    assertThat(table.log()).contains("The portrait is left out", "Cart is set down", "6 slots");
  }

  private Creature sedge() {
    return table.scene().party().characters().get(0);
  }

  @Test
  void theyGetWhatTheTablesAddedPartsStartWith() {
    mixing.add(OptionalModule.KARMA);
    importing(SEDGE).withAnyDice();

    assertThat(sedge().get(Karma.POINTS)).isEqualTo(3);
  }

  @Test
  void aFileThatIsCutShortOrIsSomethingElseIsRefused() {
    importing(SEDGE.substring(0, 300)).isRefused("Kettlewright file cannot be read");
    importing("{}").isRefused("not a character file");
  }
}
