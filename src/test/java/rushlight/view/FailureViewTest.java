package rushlight.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import rushlight.engine.api.Part;
import rushlight.engine.api.Ruleset;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Lists;
import rushlight.engine.things.Creature;
import rushlight.rulesets.Rulesets;
import rushlight.testing.Playtest;
import rushlight.view.cache.Region;

class FailureViewTest {
  private static final PageContext CONTEXT =
      new PageContext("Abbey", "HOSR", List.of(Playtest.REFEREE), Set.of());
  private static final Ruleset SOUND = Ruleset.among(Rulesets.ALL, "hosr").orElseThrow();
  private static final Part FAULTY =
      rules ->
          rules.describe(
              Creature.KIND,
              (who, sheet) -> {
                if (who.name().equals("Jinx")) {
                  throw new IllegalStateException("A fault in a rule");
                }
              });

  private final Playtest table =
      new Playtest(
          new Ruleset("faulty", "", "", "", () -> Lists.plus(SOUND.parts().get(), FAULTY)));

  @Test
  void aRegionThatCannotBeBuiltStandsAloneAndComesBackWhenItCan() {
    Creature thorn = table.character("Thorn");
    var views = new Views(table.game(), CONTEXT);

    table.set(thorn, Entity.NAME, "Jinx");
    assertThat(failures(views)).containsExactly("party");

    table.set(thorn, Entity.NAME, "Thorn");
    assertThat(failures(views)).isEmpty();
  }

  private List<String> failures(Views views) {
    views.update(table.game(), CONTEXT);
    return views.page(Playtest.REFEREE, Screen.TABLE, "").parts().stream()
        .filter(part -> part.model() instanceof FailureView)
        .map(Region::id)
        .toList();
  }
}
