package rushlight.mechanics.combat;

import java.util.List;
import rushlight.dice.Dice;
import rushlight.dice.Roll;
import rushlight.engine.api.Answer;
import rushlight.engine.api.Chapter;
import rushlight.engine.api.Form;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Move;
import rushlight.engine.api.Part;
import rushlight.engine.api.Question;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.state.Field;
import rushlight.engine.state.Scene;
import rushlight.engine.state.Viewer;
import rushlight.engine.text.Words;
import rushlight.engine.things.Fight;
import rushlight.text.Message;

/** The referee's secret 2d6 for how strangers take to the party. */
public record Reaction(List<String> attitudes) implements Part {
  /** The highest roll for each attitude but the last. */
  private static final List<Integer> UP_TO = List.of(2, 5, 8, 11);

  public static final Reaction USUAL =
      new Reaction(List.of("hostile", "wary", "curious", "kind", "helpful"));
  public static final String ROLL = "reaction.roll";

  /** What is added to the roll? */
  public record Modifier(Inputs inputs, Scene scene) implements Question.HowMany {}

  /** What does this game ask with the roll, such as who is speaking? */
  public record Asks(Scene scene) implements Question.Which<Field<?>> {}

  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.FOES,
        "Reaction",
        Rule.borrowed(
            Message.todo(
                "The referee rolls 2d6 in secret: 2 %s, 3-5 %s, 6-8 %s, 9-11 %s, 12 %s."
                    .formatted(attitudes.toArray()))));
    rules.moves(Move.of(ROLL, Fight.KIND, Reaction::offer, this::roll).at(Move.Place.FIGHT));
  }

  /** Rolls it as part of another move, whose form has asked what {@link Asks} wants. */
  public static void rollIn(Step step, Inputs inputs) {
    Scene scene = step.scene();
    scene.rules().move(ROLL).ifPresent(roll -> roll.play(step, scene.fight(), inputs));
  }

  private static List<Form> offer(Fight fight, Viewer by) {
    return Form.of("Reaction")
        .ask(fight.scene().ask(new Asks(fight.scene())).value())
        .look(Form.Look.SPLIT)
        .when(!fight.isOn());
  }

  private void roll(Step step, Fight fight, Inputs inputs) {
    Answer<Integer> modifier = step.scene().ask(new Modifier(inputs, step.scene()));
    Roll roll = step.roll(fight, "reaction", Dice.of(2, 6).plus(modifier.value()));
    String attitude = attitudes.get((int) UP_TO.stream().filter(top -> roll.total() > top).count());
    step.tell(Words.of("Reaction: {}", attitude).secretIf(true));
    step.tell(Words.of("{}{}", Words.sum(roll), Words.why(modifier, fight)).secretIf(true));
  }
}
