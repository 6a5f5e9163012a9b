package rushlight.engine.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class StateTest {
  @Test
  void afterAnyWritesItAgreesWithOneBuiltAfresh() {
    Random random = new Random(1);
    State state = State.of(Map.of());
    Map<String, Map<String, Object>> expected = new HashMap<>(state.things());
    for (int write = 0; write < 3000; write++) {
      String id = "t" + random.nextInt(60);
      Map<String, Object> values = new HashMap<>(state.values(id));
      if (values.isEmpty()) {
        values.putAll(Map.of(State.KIND, "k" + random.nextInt(3), State.ORDER, state.nextOrder()));
        state = state.with(id, values);
      } else {
        String key = List.of(State.KIND, "holder", "a", "b", "c", "d").get(random.nextInt(6));
        String value = random.nextInt(3) == 0 ? null : "k" + random.nextInt(3);
        values.compute(key, (same, old) -> value);
        state = state.with(id, key, value);
      }
      expected.compute(id, (same, old) -> values.containsKey(State.KIND) ? values : null);

      State afresh = State.of(expected);
      assertThat(state.things()).isEqualTo(expected);
      assertThat(state.changedSince(afresh)).isEmpty();
      assertThat(lists(state)).isEqualTo(lists(afresh));
    }
  }

  private static List<Object> lists(State state) {
    return List.of(state.ofKind("k0"), state.ofKind("k1"), state.heldBy("k2"), state.nextOrder());
  }
}
