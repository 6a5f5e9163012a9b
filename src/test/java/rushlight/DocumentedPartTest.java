package rushlight;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import rushlight.dice.Dice;
import rushlight.dice.Roll;
import rushlight.engine.api.Chapter;
import rushlight.engine.api.Form;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Move;
import rushlight.engine.api.Part;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Ruleset;
import rushlight.engine.api.Step;
import rushlight.engine.sheet.Panel;
import rushlight.engine.state.Field;
import rushlight.engine.state.Lists;
import rushlight.engine.state.Viewer;
import rushlight.engine.things.Creature;
import rushlight.mechanics.creature.Vitals;
import rushlight.mechanics.time.Time;
import rushlight.rulesets.cairn.Cairn;
import rushlight.testing.Playtest;

/** The example in docs/architecture.md works as that page says. */
class DocumentedPartTest {
  /** Once a day, a character can catch their breath. */
  static final class SecondWind implements Part {
    static final Field<Boolean> USED = Field.flag("secondWind.used", "Second wind used");

    @Override
    public void join(Rules.Builder rules) {
      rules.explain(
          Chapter.HARM_AND_HEALING, "Second wind", Rule.ruling("Once a day, regain d4 HP."));
      rules.moves(Move.of("secondWind.use", Creature.KIND, this::offer, this::use).asAction());
      rules.after(Time.Woke.class, (step, woke) -> step.set(woke.who(), USED, false));
    }

    private List<Form> offer(Creature who, Viewer by) {
      return Form.of("Second wind").in(Panel.ACTIONS).when(who.isCharacter() && !who.is(USED));
    }

    private void use(Step step, Creature who, Inputs inputs) {
      Roll roll = step.roll(who, "second wind", Dice.d(4));
      step.set(who, USED, true);
      step.tell("{} catches their breath: {}", who, roll);
      Vitals.heal(step, who, roll.total());
    }
  }

  @Test
  void itWorksOnceADayAndCanBeUndone() {
    List<Part> parts = Lists.plus(Cairn.RULESET.parts().get(), new SecondWind());
    Playtest table = new Playtest(new Ruleset("example", "Example", "", "", () -> parts));
    Creature thorn = table.character("Thorn");
    table.hp(thorn, 6);
    table.set(thorn, Vitals.HP, 1);

    table.press("Second wind", thorn).rolling(3);
    assertThat(thorn.get(Vitals.HP)).isEqualTo(4);
    assertThat(table.buttons(thorn, Playtest.REFEREE)).doesNotContain("Second wind");

    table.undo(table.entry("catches their breath"));
    assertThat(table.buttons(thorn, Playtest.REFEREE)).contains("Second wind");
  }

  @Test
  void thePageShowsThisVeryCode() throws IOException {
    String page = Files.readString(Path.of("docs/architecture.md"));
    String example = page.substring(page.indexOf("/** Once a day")).split("```", -1)[0];

    assertThat(Path.of("src/test/java/rushlight/DocumentedPartTest.java"))
        .content()
        .containsIgnoringWhitespaces(example);
  }
}
