package rushlight.rulesets.harrow;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import rushlight.engine.things.Creature;
import rushlight.mechanics.combat.Attacks;
import rushlight.mechanics.creature.Vitals;
import rushlight.mechanics.gear.Shop;
import rushlight.modules.goals.Ladder;
import rushlight.modules.odd.Slots;
import rushlight.testing.Playtest;

class HarrowMakingTest extends HarrowTable {
  @Test
  void oneClickMakesAnArmedNoviceWithinTenSlots() {
    for (int i = 0; i < 20; i++) {
      var who = table.rolledCharacter("Player " + i);
      assertThat(who.get(Vitals.HP)).isEqualTo(4);
      assertThat(dice(who).stream().sorted().toList()).isIn(List.of(6, 6, 6), List.of(4, 6, 8));
      assertThat(Attacks.readied(who)).hasSize(1);
      assertThat(Slots.free(who)).isNotNegative();
      assertThat(table.sheet(who)).contains("Novice", "of 10 slots");
    }
  }

  @Test
  void stepByStepThePlayerPlacesTheDice() {
    var who = begin(2, 3, 4);
    assertThat(table.buttons(who, Playtest.REFEREE)).doesNotContain("Join the party");
    table.act(Making.CHOOSE, who).with(Making.SPREAD, "8 8 8").isRefused("no longer on offer");
    table.act(Making.CHOOSE, who).with(Making.SPREAD, "4 8 6").now();
    table.press("Join the party", who).now();
    assertThat(dice(who)).containsExactly(4, 8, 6);
    assertThat(who.get(Shop.COINS)).isEqualTo(90);
    assertThat(who.isInPlay()).isTrue();
  }

  @Test
  void aSwitchRollsStamina() {
    table.option(Making.ROLLED_STAMINA, true);
    assertThat(begin(6, 1, 1, 1).get(Vitals.MOST_HP)).isEqualTo(6);
  }

  @Test
  void aStepUpTheLadderAddsStaminaAndRaisesOneDie() {
    table.set(wren, Ability.CHARISMA.die(), 12);
    table.act(Ladder.RETURN, table.scene().party()).now();
    assertThat(wren.get(Vitals.MOST_HP)).isEqualTo(5);
    assertThat(table.buttons(wren, Playtest.playerOf(wren)))
        .contains("Might to d8", "Finesse to d8")
        .doesNotContain("Charisma to d12");
    table.press("Might to d8", wren).now();
    assertThat(dice(wren)).containsExactly(8, 6, 12);
    assertThat(table.buttons(wren, Playtest.playerOf(wren))).doesNotContain("Finesse to d8");
  }

  @Test
  void suppliesComeWithAUsageDieThatDropsOnOneOrTwo() {
    var torches = table.give(wren, "Torches");
    table.press("Light", torches).rolling(3);
    assertThat(table.sheet(wren)).contains("d6 left)");
    table.press("Light another", torches).rolling(2);
    table.press("Light another", torches).rolling(1);
    assertThat(table.sheet(wren)).contains("spent)");
    assertThat(table.buttons(torches, Playtest.REFEREE)).doesNotContain("Light another");
  }

  private Creature begin(int... faces) {
    table.press("Make one step by step", table.scene().party()).rolling(faces);
    return table.newest(Creature.KIND);
  }

  private static List<Integer> dice(Creature who) {
    return Ability.ALL.stream().map(it -> who.get(it.die())).toList();
  }
}
