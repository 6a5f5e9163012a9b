package rushlight.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import rushlight.engine.api.Part;
import rushlight.engine.api.Rules;
import rushlight.engine.run.Game;
import rushlight.engine.state.Lists;
import rushlight.engine.state.State;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Party;
import rushlight.mechanics.creature.Vitals;
import rushlight.rulesets.hosr.Hosr;
import rushlight.testing.Playtest;

class ImportValidatorTest {
  private long looks;
  private final Part lookingRound =
      rules ->
          rules.describe(
              Creature.KIND, (who, sheet) -> looks += who.scene().party().everyone().size());
  private final Rules rules = Game.rulesOf(Lists.plus(Hosr.RULESET.parts().get(), lookingRound));

  @Test
  void threeTimesTheCreaturesIsThreeTimesTheWork() {
    assertThat(work(crowd(300))).isLessThan(4 * work(crowd(100)));
  }

  @Test
  void theLastOfACrowdIsCheckedLikeTheFirst() {
    State crowd = crowd(120).with("xfolk119", Vitals.HP.storedKey(), "many");

    assertThatThrownBy(() -> work(crowd))
        .hasMessageContainingAll("Folk 119", "HP cannot be “many”");
  }

  private long work(State state) {
    looks = 0;
    new ImportValidator(rules, state, state.things().keySet(), List.of(Playtest.player("Ash")))
        .run();
    return looks;
  }

  private static State crowd(int size) {
    Map<String, Map<String, Object>> things = new HashMap<>();
    List<String> marching = new ArrayList<>();
    for (int n = 0; n < size; n++) {
      things.put("xfolk" + n, Map.of("kind", "creature", "name", "Folk " + n, "order", n + 1));
      marching.add("xfolk" + n);
    }
    return State.of(things).with("party", Party.MARCHING_ORDER.storedKey(), marching);
  }
}
