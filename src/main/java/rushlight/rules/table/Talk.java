package rushlight.rules.table;

import java.util.List;
import rushlight.dice.Notation;
import rushlight.dice.Roll;
import rushlight.rules.Field;
import rushlight.rules.Form;
import rushlight.rules.Inputs;
import rushlight.rules.Move;
import rushlight.rules.Part;
import rushlight.rules.Party;
import rushlight.rules.Rules;
import rushlight.rules.Step;
import rushlight.rules.Viewer;
import rushlight.rules.Words;

/** The box under the log: dice notation rolls, and anything else is chat. */
public final class Talk implements Part {
  public static final Field<String> TEXT = Field.prose("text", "A message");
  private static final Field<Boolean> SECRET = Field.flag("secret", "Secret");

  public static final Move<Party> SAY =
      Move.of("say", Party.KIND, Talk::offer, Talk::say)
          .forAnyone()
          .with(Move.Trait.TALK)
          .at(Move.Place.BUILT_IN);

  @Override
  public void join(Rules.Builder rules) {
    rules.moves(SAY);
  }

  private static List<Form> offer(Party party, Viewer by) {
    Form form = Form.of("Roll or say").ask(TEXT);
    return (by.referee() ? form.ask(SECRET) : form).always();
  }

  private static void say(Step step, Party party, Inputs inputs) {
    String text = inputs.required(TEXT);
    List<Words> said = Notation.isMeant(text) ? roll(step, text) : List.of(Words.of("{}", text));
    said.forEach(words -> step.tell(words.secretIf(inputs.get(SECRET))));
  }

  private static List<Words> roll(Step step, String text) {
    Notation read = Notation.read(text);
    Roll roll = step.roll(step.scene().party(), "your roll", read.dice());
    String comment = read.comment().isEmpty() ? "" : " for “" + read.comment() + "”";
    return List.of(
        Words.of("{} rolls {}{}", step.by().name(), read.dice(), comment), Words.sum(roll));
  }
}
