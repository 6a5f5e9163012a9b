package rushlight.modules.luck;

import java.util.function.IntFunction;
import java.util.stream.IntStream;
import rushlight.dice.Dice;
import rushlight.dice.Roll;
import rushlight.engine.api.Chapter;
import rushlight.engine.api.Form;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Move;
import rushlight.engine.api.Part;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.things.Party;
import rushlight.text.Message;

/** The referee's d6 for matters of sheer chance. */
public record Luck(Message name, IntFunction<Message> reading) implements Part {
  public static final String ROLL = "luck.roll";
  public static final Luck EVEN =
      new Luck(Message.of("Luck"), face -> Message.of(face >= 4 ? "good" : "bad"));

  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.ROLLS,
        name,
        Rule.author(
            "Sheer chance is a d6: {}.",
            Message.joined(
                ", ",
                IntStream.rangeClosed(1, 6)
                    .mapToObj(face -> Message.of("{} {}", face, reading.apply(face)))
                    .toList())));
    rules.moves(
        Move.of(ROLL, Party.KIND, (party, by) -> Form.of(name).always(), this::roll)
            .at(Move.Place.PARTY));
  }

  private void roll(Step step, Party party, Inputs inputs) {
    Roll roll = step.roll(party, "luck", Dice.d(6));
    step.tell("{}: {} {}", name, roll, reading.apply(roll.total()));
  }
}
