package rushlight.rulesets;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import rushlight.engine.api.Ruleset;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Item;
import rushlight.mechanics.creature.Vitals;
import rushlight.mechanics.gear.ItemTransfer;
import rushlight.modules.mixer.Mixing;
import rushlight.modules.mixer.OptionalModule;
import rushlight.rulesets.oddhouse.OddHouse;
import rushlight.rulesets.osehouse.OseHouse;
import rushlight.testing.Playtest;

/** Lines of the log, and of the sheets, that must say what really happened. */
class LogWordingTest {
  @Test
  void anAttackThatIsFumbledIsNotCalledAHit() {
    Playtest table = new Playtest(OddHouse.RULESET);
    Creature thorn = armed(table);

    table.attack(thorn, table.foe("goblin")).rolling(1, 2);

    assertThat(table.log())
        .contains("Thorn attacks Goblin", "Thorn fumbles")
        .doesNotContain("hits");
  }

  @Test
  void norIsItWhereAttacksAreRolledFor() {
    Mixing mixing = new Mixing(OseHouse.RULESET);
    mixing.add(OptionalModule.MISHAPS);
    Playtest table = mixing.table();

    table.attack(armed(table), table.foe("goblin")).rolling(19, 1, 2);

    assertThat(table.log())
        .contains("Thorn attacks Goblin", "Thorn fumbles")
        .doesNotContain("hits");
  }

  @ParameterizedTest
  @MethodSource("rushlight.rulesets.ContractTest#rulesets")
  void damageWithNoDiceIsNamedOnceAndHealingAtFullHpRestoresNothing(Ruleset game) {
    Playtest table = new Playtest(game);
    Creature foe = table.foe("Skeleton");
    table.hp(foe, 20);

    table.act(Vitals.HEAL, foe).with(Vitals.AMOUNT, "3").now();
    table.damage(foe, 4).withAnyDice();

    assertThat(table.log())
        .containsPattern("Damage +4")
        .contains("to regain")
        .doesNotContain("20 → 20");
  }

  @Test
  void aWeaponsOwnPageShowsTheDieThatItRolls() {
    Playtest table = new Playtest(OseHouse.RULESET);

    assertThat(table.sheet(armed(table).items().get(0))).contains("Damage: d6");
  }

  @Test
  void aTorchLightsThePartyOnlyWhileSomeoneCarriesIt() {
    Playtest table = new Playtest(OseHouse.RULESET);
    Item torch = table.give(table.character("Thorn"), "Torch");
    table.press("Light", torch).now();
    assertThat(table.scene().clock().reminders().toString()).contains("torch");

    table.press("Give", torch).with(ItemTransfer.TO, table.scene().party().id()).now();

    assertThat(table.scene().clock().reminders().toString()).doesNotContain("torch");
    assertThat(table.sheet(table.scene().party())).contains("put out, 6 turns left");
    assertThat(table.buttons(torch, Playtest.REFEREE)).doesNotContain("Relight");
  }

  private static Creature armed(Playtest table) {
    Creature thorn = table.character("Thorn");
    table.give(thorn, "Sword");
    return thorn;
  }
}
