package rushlight.modules.luck;

import static java.util.stream.Collectors.joining;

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
public record Luck(String name, IntFunction<String> reading) implements Part {
  public static final String ROLL = "luck.roll";
  public static final Luck EVEN = new Luck("Luck", face -> face >= 4 ? "good" : "bad");

  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.ROLLS,
        name,
        Rule.author(
            "Sheer chance is a d6: {}.",
            IntStream.rangeClosed(1, 6)
                .mapToObj(face -> face + " " + reading.apply(face))
                .collect(joining(", "))));
    rules.moves(
        Move.of(ROLL, Party.KIND, (party, by) -> Form.of(Message.todo(name)).always(), this::roll)
            .at(Move.Place.PARTY));
  }

  private void roll(Step step, Party party, Inputs inputs) {
    Roll roll = step.roll(party, "luck", Dice.d(6));
    step.tell("{}: {} {}", name, roll, reading.apply(roll.total()));
  }
}
