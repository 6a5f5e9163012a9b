package rushlight.rulesets.cairn;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import rushlight.rules.Creature;
import rushlight.rules.Item;
import rushlight.rules.fight.Attacks;
import rushlight.rules.mix.Extra;
import rushlight.rules.mix.Mixing;
import rushlight.rules.parts.karma.Karma;
import rushlight.rules.table.Importing;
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
         {"name": "Anvil", "location": 1, "tags": ["bulky"]}]}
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
    importing(SEDGE).now();
    Creature sedge = table.newest(Creature.KIND);

    assertThat(sedge.seat()).isEqualTo("Ash");
    assertThat(table.sheet(sedge))
        .contains("Reed cutter", "HP: 2", "STR: 9", "WIL: 7", "Armour: 2", "Gold: 19", "Deprived")
        .contains("6 of 10 slots", "Fatigue: 1", "Owes the miller.", "Scars: A split lip", "Mule");
    assertThat(Attacks.readied(sedge)).extracting(Item::dice).containsExactly("d10");
    assertThat(sedge.items()).anyMatch(item -> item.has("torch") && item.get(Item.USES) == 2);
  }

  @Test
  void theyGetWhatTheTablesAddedPartsStartWith() {
    mixing.add(Extra.KARMA);
    importing(SEDGE).now();

    assertThat(table.newest(Creature.KIND).get(Karma.POINTS)).isEqualTo(3);
  }

  @Test
  void aFileThatIsCutShortOrIsSomethingElseIsRefused() {
    importing(SEDGE.substring(0, 300)).isRefused("Kettlewright file cannot be read");
    importing("{}").isRefused("not a character file");
  }
}
