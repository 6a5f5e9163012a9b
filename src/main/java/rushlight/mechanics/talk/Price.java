package rushlight.mechanics.talk;

import com.google.errorprone.annotations.CompileTimeConstant;
import java.util.List;
import java.util.OptionalInt;
import rushlight.engine.api.Form;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Option;
import rushlight.engine.state.Field;
import rushlight.engine.text.Labelled;

/** The referee's answer to a player's proposal, such as a spell: a cost in points, or a refusal. */
public final class Price {
  private static final Field<Integer> POINTS = Field.number("price", "Price", 1, 99);
  private static final Field<Reply> REPLY = Field.choice("reply", "Reply", Reply.USUAL);

  private enum Reply implements Labelled {
    USUAL,
    OTHER,
    REFUSED
  }

  private Price() {}

  /** A button for each usual price, a box for any other, and a way to refuse. */
  public static List<Form> forms(
      @CompileTimeConstant String label, List<Option> usual, List<Field<?>> alsoAsked) {
    Field<Integer> points = POINTS.labelled(label);
    return List.of(
        Form.of(label)
            .with(REPLY, Reply.USUAL)
            .ask(alsoAsked)
            .ask(points.among(usual))
            .look(Form.Look.BUTTONS),
        Form.of("Another price").with(REPLY, Reply.OTHER).ask(points),
        Form.of("Refuse").with(REPLY, Reply.REFUSED));
  }

  /** Empty if the referee refused. */
  public static OptionalInt named(Inputs inputs) {
    return inputs.get(REPLY) == Reply.REFUSED
        ? OptionalInt.empty()
        : OptionalInt.of(inputs.get(POINTS));
  }
}
