package rushlight.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import rushlight.engine.api.ConfirmationNeeded;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Option;
import rushlight.engine.api.Refusal;
import rushlight.engine.run.Command;
import rushlight.engine.state.Field;
import rushlight.engine.state.Viewer;
import rushlight.testing.Playtest;
import rushlight.text.Message;

class NoticesTest {
  private static final Viewer ASH = Playtest.player("Ash");
  private static final Message LURKER = Message.name("Lurker").hiddenIf(true);
  private static final Command COMMAND = new Command("move", "party", Inputs.NONE);

  @Test
  void aRefusalThatNamesSomethingHiddenIsGivenToTheRefereeAlone() {
    Refusal refusal = new Refusal("{} is in the way.", LURKER);

    assertThat(Notices.refusal(refusal, Playtest.REFEREE).text())
        .hasToString("Lurker is in the way.");
    assertThat(Notices.refusal(refusal, ASH).text()).hasToString("That cannot be done just now.");
  }

  @Test
  void aPlayerIsAskedAQuestionWithoutItsHiddenDetailsAndChoices() {
    List<Option> targets =
        List.of(new Option("g", Message.name("Goblin")), new Option("l", LURKER));
    for (List<Field<?>> asks :
        List.<List<Field<?>>>of(List.of(), List.of(Field.line("also", "Also").among(targets)))) {
      var question =
          new ConfirmationNeeded(
              Message.of("Disturb {}?", LURKER),
              List.of(Message.of("{} wakes", LURKER), Message.of("The torch goes out")),
              asks,
              targets);

      assertThat(Notices.question(question, COMMAND, ASH).toString())
          .contains("Go on?", "The torch goes out", "Goblin")
          .doesNotContain("Lurker");
      assertThat(Notices.question(question, COMMAND, Playtest.REFEREE).details()).hasSize(2);
    }
  }
}
