package rushlight.rulesets.osehouse;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import rushlight.engine.state.Lists;
import rushlight.engine.things.Creature;
import rushlight.mechanics.combat.Initiative;
import rushlight.modules.bx.Caster;
import rushlight.modules.bx.Levels;
import rushlight.modules.bx.SpellTargets;

class OseTurnsTest extends OseTable {
  @Test
  void theTurnEndsOnlyAfterEverySaveThatItsSpellCalledFor() {
    var wizard = hero("Wizard");
    List<Creature> foes = table.foes("ogre ×3");
    table.set(wizard, Levels.LEVEL, 5);
    table.set(wizard, Caster.READY, List.of("Fire Ball"));
    table.option(Initiative.METHOD, Initiative.Method.BY_HAND);
    startUnsurprised().now();

    table
        .press("Cast Fire Ball", wizard)
        .with(SpellTargets.SEVERAL, Lists.each(foes, Creature::id))
        .rolling(1, 1, 1, 1, 1, 2, 2, 2);

    assertThat(table.log()).contains("Ogre 3").endsWith("Round 1 · Foes to act\n");
  }
}
