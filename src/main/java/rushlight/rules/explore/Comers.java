package rushlight.rules.explore;

import java.util.List;
import java.util.stream.Stream;
import rushlight.rules.Answer;
import rushlight.rules.Field;
import rushlight.rules.Form;
import rushlight.rules.Happening;
import rushlight.rules.Inputs;
import rushlight.rules.Labelled;
import rushlight.rules.Lists;
import rushlight.rules.Move;
import rushlight.rules.Option;
import rushlight.rules.Part;
import rushlight.rules.Prompt;
import rushlight.rules.Question;
import rushlight.rules.Rules;
import rushlight.rules.Scene;
import rushlight.rules.Step;
import rushlight.rules.Viewer;
import rushlight.rules.fight.Foes;
import rushlight.rules.fight.Reaction;
import rushlight.rules.prep.Encounter;
import rushlight.rules.prep.Staging;
import rushlight.rules.random.Consultation;
import rushlight.rules.table.Ideas;

/**
 * When exploring brings an encounter, asks the referee who comes, and brings them to the table.
 *
 * @param wanderers each as it would be typed to add foes
 */
public record Comers(Ideas wanderers) implements Part {
  public static final String MEET = "exploration.meet";
  public static final Field<String> ENCOUNTER = Field.line("encounter", "Encounter");
  private static final Field<Source> SOURCE = Field.choice("source", "Source", Source.ROLLED);

  private enum Source implements Labelled {
    ROLLED,
    PREPARED,
    TYPED
  }

  /** Something comes. {@code what} says why, to the referee. */
  record Due(String what) implements Happening {}

  /** Which lists of foes might be rolled, if the referee answers so? */
  public record MayCome(Scene scene, Inputs answer) implements Question.Which<String> {}

  @Override
  public void join(Rules.Builder rules) {
    Move<Prompt> meet = Move.of(MEET, Prompt.KIND, Comers::offer, this::meet);
    wanderers.join(rules);
    rules.moves(meet);
    rules.after(Due.class, (step, due) -> step.askReferee(meet, due.what()));
    rules.adjust(MayCome.class, (asked, soFar) -> Answer.and(soFar, mayCome(asked)));
  }

  private List<String> mayCome(MayCome asked) {
    return asked.answer.get(SOURCE) == Source.ROLLED && reusable(asked.scene).isEmpty()
        ? Consultation.outlines(asked.scene, wanderers.chart(asked.scene))
        : List.of();
  }

  private static List<Encounter> ready(Scene scene) {
    return Lists.those(scene.all(Encounter.KIND), Staging::isReady);
  }

  private static List<Encounter> reusable(Scene scene) {
    return Lists.those(ready(scene), it -> it.is(Encounter.REUSABLE));
  }

  private static List<Form> offer(Prompt prompt, Viewer by) {
    Scene scene = prompt.scene();
    List<Encounter> ready = ready(scene);
    Form roll =
        Form.of("Roll who comes")
            .with(SOURCE, Source.ROLLED)
            .hint(reusable(scene).isEmpty() ? "" : "among your reusable encounters")
            .main(true);
    List<Field<?>> reaction = scene.ask(new Reaction.Asks(scene)).value();
    return Stream.of(
            roll.ask(reaction).look(Form.Look.SPLIT).always(),
            Form.of("Use an encounter")
                .with(SOURCE, Source.PREPARED)
                .ask(ENCOUNTER.among(Option.of(ready)))
                .ask(reaction)
                .when(!ready.isEmpty()),
            Form.of("Name the foes")
                .with(SOURCE, Source.TYPED)
                .ask(Foes.WHAT.help("2d4 goblins"), Foes.HIDDEN)
                .ask(reaction)
                .always())
        .flatMap(List::stream)
        .toList();
  }

  private void meet(Step step, Prompt prompt, Inputs inputs) {
    List<Encounter> reusable = reusable(step.scene());
    if (inputs.get(SOURCE) == Source.TYPED) {
      bring(step, inputs);
    } else if (inputs.get(SOURCE) == Source.PREPARED) {
      Staging.MEET.play(step, inputs.thing(ENCOUNTER, Encounter.KIND, step.scene()), inputs);
    } else if (reusable.isEmpty()) {
      bring(step, inputs.and(Foes.WHAT, wanderers.draw(step)));
    } else {
      Staging.MEET.play(step, step.pick("encounter", reusable), inputs);
    }
  }

  private static void bring(Step step, Inputs inputs) {
    step.scene().rules().move(Foes.ADD).orElseThrow().play(step, step.scene().fight(), inputs);
    Reaction.rollIn(step, inputs);
  }
}
