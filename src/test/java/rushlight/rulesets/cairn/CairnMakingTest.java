package rushlight.rulesets.cairn;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import rushlight.engine.things.Creature;
import rushlight.mechanics.combat.Attacks;
import rushlight.modules.odd.Slots;
import rushlight.testing.Playtest;

class CairnMakingTest {
  private final Playtest table = new Playtest(Cairn.RULESET);

  @Test
  void scoresAreRolledInOrderAndTwoMayBeSwappedOnce() {
    table
        .press("Make one step by step", table.scene().party())
        .rolling(1, 2, 3, 3, 3, 3, 6, 5, 4, 5, 2, 2, 3);
    Creature who = table.newest(Creature.KIND);
    table.press("Swap STR and WIL", who).now();
    assertThat(table.buttons(who, Playtest.REFEREE)).noneMatch(it -> it.startsWith("Swap"));
    table.press("Roll for gear", who).now();
    table.press("Join the party", who).now();

    assertThat(table.sheet(who)).contains("STR: 15", "DEX: 9", "WIL: 6", "HP: 5", "Gold: 7");
    assertThat(who.isInPlay()).isTrue();
  }

  @Test
  void oneClickMakesAnArmedCharacterWithRoomToSpare() {
    for (int player = 0; player < 20; player++) {
      Creature who = table.rolledCharacter("Player " + player);

      assertThat(Attacks.readied(who)).hasSize(1);
      assertThat(Slots.free(who)).isPositive();
      assertThat(who.get(Making.BACKGROUND)).isNotEmpty();
    }
  }
}
