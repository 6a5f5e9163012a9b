package rushlight.library.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rushlight.library.Inspection;
import rushlight.library.read.found.Adventurer;
import rushlight.library.read.found.Adventurer.Gauge;
import rushlight.library.read.found.Found;
import rushlight.library.read.found.OddStats;
import rushlight.library.read.found.StatBlock;
import rushlight.library.read.found.Unread;

class ExportsTest {
  private static final String EEL =
      """
      {"name": "Eel", "data": {"hp": {"max": 4}, "armor": null, "description": "<ul><li>Wet &amp; cold.</li></ul>", \
      "abilities": {"STR": {"max": 8}, "DEX": {"max": 14}, "WIL": {"max": 5}}}, "items": [\
      {"name": "Fins*", "data": {"damageFormula": "2d6k"}}, {"name": "Hide", "data": {"armor": 1}}]}""";

  @ParameterizedTest
  @ValueSource(
      strings = {"{\"name\": \"Oops\"}", "{\"name\": \"Oops\", \"hp\": 3, \"strength\": \"big\"}"})
  void whatIsNotAWholeCharacterIsRefusedWithAReason(String json) {
    assertThat(Pasted.one(Unread.class, json).reason().toString())
        .containsAnyOf("no scores or HP", "STR is missing");
  }

  @Test
  void aKettlewrightCharacterKeepsItsMechanics() {
    Adventurer wren =
        Pasted.one(
            Adventurer.class,
            """
            {"name": "Wren", "background": "Custom", "custom_background": "Eeler", "armor": "1", "gold": 7,
             "hp": 2, "hp_max": 5, "strength": 8, "strength_max": 9, "dexterity": 12, "dexterity_max": 12,
             "willpower": 10, "willpower_max": 11, "scars": null, "notes": "d4 &gt; d6",
             "containers": [{"id": 0, "name": "Main", "slots": 10}, {"id": 1, "name": "Mule", "slots": 6}],
             "items": [{"id": 1, "name": "Fatigue", "tags": []},
               {"name": "Gaff", "d8,bulky": [], "tags": ["d8", "bulky"], "location": 1},
               {"name": "Lid", "tags": ["1 Armor", "bonus defense"]},
               {"name": "Wand", "tags": ["charges"], "charges": 1, "max_charges": 3}]}
            """);
    assertThat(wren.hp()).isEqualTo(new Gauge(2, 5));
    assertThat(List.of(wren.armour(), wren.gold(), wren.fatigue())).containsExactly(1, 7, 1);
    assertThat(wren.story())
        .isEqualTo(new Adventurer.Story("Eeler", "", "", "", "", "", "d4 > d6"));
    assertThat(wren.items().get(0))
        .isEqualTo(
            new Adventurer.Belonging(
                "Gaff",
                1,
                "d8",
                0,
                false,
                Optional.empty(),
                Optional.empty(),
                List.of("bulky"),
                ""));
    assertThat(wren.items().get(1).shield()).isTrue();
    assertThat(wren.items().get(2).charges()).hasValue(new Gauge(1, 3));
    assertThat(wren.warnings()).isEmpty();
  }

  @Test
  void aCairnActorsArmourAndAttacksAreInItsItems() {
    StatBlock eel = Pasted.monster(EEL);
    assertThat(eel.stats()).isEqualTo(new OddStats(4, 1, 8, 14, 5, false));
    assertThat(Pasted.attacks(eel)).isEqualTo("Fins d6+d6");
    assertThat(eel.abilities()).contains("Wet & cold.");
  }

  @Test
  void aBrokenLineCostsOnlyItself() {
    List<Found> found = Paste.read(EEL + "\n{\"name\": \n" + EEL);
    assertThat(found).extracting(Found::name).containsExactly("Eel", "", "Eel");
    assertThat(((Unread) found.get(1)).line()).isEqualTo(2);
  }

  @Test
  void anOseActorKeepsItsNumbers() {
    StatBlock ape =
        Pasted.monster(
            """
            [{"name": "Ape", "system": {"hp": {"hd": "3d8+1", "max": 14}, "ac": {"value": 5}, "details": {"morale": "9"}},
              "items": [{"name": "Fist", "type": "weapon", "system": {"damage": "1d6", "counter": {"max": 2}}},
                {"name": "Howl", "type": "ability", "system": {"description": "<p>Calls [[/r 1d4]] more.</p>"}}]}]
            """);
    assertThat(Inspection.line(ape)).contains("\"hitDice\":\"3+1\",\"ac\":5,\"morale\":9");
    assertThat(Pasted.attacks(ape)).isEqualTo("2 Fist 1d6");
    assertThat(ape.abilities()).containsExactly("Howl: Calls 1d4 more.");
  }

  @Test
  void anItemWithDamageIsAnAttackWhateverItsType() {
    StatBlock ape =
        Pasted.monster(
            """
            {"name": "Ape", "system": {"hp": {"hd": "3d8"}}, "items": [{"name": "Fist", "type": "Weapon", "system": {"damage": "1d6"}}]}
            """);
    assertThat(Pasted.attacks(ape)).isEqualTo("Fist 1d6");
  }
}
