package rushlight.mechanics.combat;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import rushlight.engine.things.Creature;
import rushlight.library.Conversion;
import rushlight.library.read.Pasted;
import rushlight.library.read.found.Ac;
import rushlight.mechanics.monster.Foes;
import rushlight.mechanics.monster.Monster;
import rushlight.rulesets.hosr.HosrTable;
import rushlight.testing.Playtest;

class CriticalsTest extends HosrTable {
  private static final String SWALLOWED = "Critical damage: The target is swallowed.";

  @Test
  void aFailedCriticalSaveShowsTheAttackersEffectThenAndThere() {
    table.attack(worm(), thorn).rolling(6);
    assertThat(table.log(Playtest.playerOf(thorn))).doesNotContain("swallowed");
    table.answerPrompt(thorn).rolling(11);

    assertThat(table.log(Playtest.playerOf(thorn)))
        .containsSubsequence("fails a Vigor test", SWALLOWED);
  }

  @Test
  void aSaveThatIsPassedOrOwedToAnotherAttackerShowsNothing() {
    table.attack(worm(), thorn).rolling(6);
    table.answerPrompt(thorn).rolling(1);
    table.attack(table.foe("goblin"), thorn).rolling(3);
    table.answerPrompt(thorn).rolling(20);

    assertThat(table.log()).doesNotContain(SWALLOWED);
  }

  private Creature worm() {
    String pasted =
        "# Worm\n\n6 HP, 14 STR, 8 DEX, 6 WIL, bite (d8)\n\n- **Critical Damage**: The target is swallowed.";
    Monster worm = Conversion.monster(Pasted.monster(pasted), Ac.Order.ASCENDING);
    table.arrange(step -> Foes.enlist(step, worm, 1, false));
    return table.newest(Creature.KIND);
  }
}
