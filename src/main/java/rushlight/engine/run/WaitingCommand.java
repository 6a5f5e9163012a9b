package rushlight.engine.run;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Step;
import rushlight.engine.state.Field;
import rushlight.engine.state.Moment;
import rushlight.engine.state.Viewer;
import rushlight.engine.things.Prompt;

/** A command that is waiting for real dice, kept in the fields of a prompt. */
final class WaitingCommand {
  private static final Field<String> MOVE = text("move");
  private static final Field<String> SUBJECT = text("subject");
  private static final Field<List<String>> ASKED = texts("asked");
  private static final Field<List<String>> ANSWERS = texts("answers");
  private static final Field<String> SEAT = text("seat");
  private static final Field<String> SENDER = text("sender");
  private static final Field<Boolean> REFEREE = Field.flag("waiting.referee", "Waiting").secret();
  private static final Field<String> SEED = text("seed");
  private static final Field<Integer> TIME = count("clock");
  private static final Field<Integer> ROUND = count("round");
  private static final Field<Integer> TURN = count("turn");
  private static final Field<String> ACTIVE = text("active");
  private static final Field<Boolean> DIRECT = Field.flag("waiting.direct", "Waiting").secret();

  static final FaceFields SO_FAR = FaceFields.under("waiting.soFar");
  static final FaceFields BLANKS = FaceFields.under("waiting.blanks");

  private WaitingCommand() {}

  static void store(Step step, Prompt prompt, IssuedCommand order, DiceWanted wanted) {
    Map<String, String> inputs = order.command().inputs().typed();
    step.set(prompt, MOVE, order.command().move());
    step.set(prompt, SUBJECT, order.command().subject());
    step.set(prompt, ASKED, List.copyOf(inputs.keySet()));
    step.set(prompt, ANSWERS, List.copyOf(inputs.values()));
    step.set(prompt, SEAT, order.by().seat());
    step.set(prompt, SENDER, order.by().name());
    step.set(prompt, REFEREE, order.by().referee());
    step.set(prompt, SEED, order.seed());
    step.set(prompt, TIME, order.moment().time());
    step.set(prompt, ROUND, order.moment().round());
    step.set(prompt, TURN, order.moment().turn());
    step.set(prompt, ACTIVE, order.moment().active());
    step.set(prompt, DIRECT, order.direct());
    SO_FAR.store(step, prompt, wanted.soFar);
    BLANKS.store(step, prompt, wanted.blanks);
  }

  static IssuedCommand order(Prompt it) {
    return new IssuedCommand(
        new Command(it.get(MOVE), it.get(SUBJECT), inputs(it.get(ASKED), it.get(ANSWERS))),
        new Viewer(it.get(SEAT), it.get(SENDER), it.is(REFEREE)),
        it.get(SEED),
        new Moment(it.get(TIME), it.get(ROUND), it.get(TURN), it.get(ACTIVE)),
        it.is(DIRECT));
  }

  private static Inputs inputs(List<String> asked, List<String> answers) {
    return new Inputs(
        IntStream.range(0, asked.size())
            .boxed()
            .collect(Collectors.toUnmodifiableMap(asked::get, answers::get)));
  }

  private static Field<String> text(String name) {
    return Field.line("waiting." + name, "Waiting").secret();
  }

  private static Field<List<String>> texts(String name) {
    return Field.lines("waiting." + name, "Waiting").secret();
  }

  private static Field<Integer> count(String name) {
    return Field.number("waiting." + name, "Waiting", 0, Integer.MAX_VALUE).secret();
  }
}
