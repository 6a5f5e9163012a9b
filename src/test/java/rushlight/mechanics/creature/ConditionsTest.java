package rushlight.mechanics.creature;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import rushlight.engine.state.Entity;
import rushlight.rulesets.hosr.HosrTable;
import rushlight.testing.Playtest;

class ConditionsTest extends HosrTable {
  @Test
  void aPlayerCanAddFiftyConditionsWhateverTheRefereeHasAddedInSecret() {
    add("Cursed").by(Playtest.REFEREE).with(Entity.SECRET, true).now();
    IntStream.range(0, 50).forEach(n -> add("Itch " + n).now());

    add("One more").isRefused("50 conditions at most");
    assertThat(thorn.held(Condition.KIND)).hasSize(51);
  }

  private Playtest.Act add(String name) {
    return table.act(Conditions.ADD, thorn).with(Conditions.NAME, name);
  }
}
