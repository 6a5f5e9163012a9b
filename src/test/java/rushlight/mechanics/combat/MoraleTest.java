package rushlight.mechanics.combat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Prompt;
import rushlight.mechanics.monster.Foes;
import rushlight.rulesets.hosr.HosrTable;

class MoraleTest extends HosrTable {
  private final List<Creature> goblins = table.foes("goblin ×8");

  @Test
  void halfStrengthIsCheckedOnceWhenFoesFlee() {
    startWithTheParty();
    goblins.subList(0, 4).forEach(goblin -> table.press("Flees", goblin).now());

    assertThat(prompts()).containsExactly("Morale for Foes: at half strength");
    table.press("Roll", table.newest(Prompt.KIND)).rolling(2);
    table.press("Flees", goblins.get(4)).now();
    assertThat(prompts()).isEmpty();
  }

  @Test
  void aSideThatDropsPastHalfAtOnceIsCheckedToo() {
    startWithTheParty();
    table.arrange(step -> Foes.flee(step, goblins.subList(0, 6)));

    assertThat(prompts()).containsExactly("Morale for Foes: at half strength");
  }

  private List<String> prompts() {
    return table.scene().all(Prompt.KIND).stream().map(Prompt::toString).toList();
  }
}
