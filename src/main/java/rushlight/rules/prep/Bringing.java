package rushlight.rules.prep;

import rushlight.dice.Notation;
import rushlight.rules.Field;
import rushlight.rules.Fight;
import rushlight.rules.Form;
import rushlight.rules.Inputs;
import rushlight.rules.Move;
import rushlight.rules.Part;
import rushlight.rules.Refusal;
import rushlight.rules.Rules;
import rushlight.rules.Step;
import rushlight.rules.Words;
import rushlight.rules.fight.Foes;
import rushlight.rules.fight.Monster;
import rushlight.rules.fight.MonsterText;

/** Brings the monster that a command carries to the fight, or to a prepared encounter. */
public final class Bringing implements Part {
  public static final String BRING = "foes.bring";
  public static final Field<String> NUMBER = Field.dice("number", "How many").starting("1");

  /** As a destination, an encounter that is made for it. */
  public static final String NEW_ENCOUNTER = "new";

  /** An encounter's id, or empty for the fight. */
  private static final Field<String> TO = Field.line("to", "Add to");

  @Override
  public void join(Rules.Builder rules) {
    Form bring = Form.of("Add").ask(NUMBER, Foes.HIDDEN, TO);
    rules.moves(
        Move.of(BRING, Fight.KIND, (fight, by) -> bring.always(), Bringing::bring)
            .at(Move.Place.BUILT_IN));
  }

  private static void bring(Step step, Fight fight, Inputs inputs) {
    Monster monster =
        MonsterText.attachedTo(inputs).stream()
            .findFirst()
            .orElseThrow(() -> new Refusal("Pick a monster from the bestiary."));
    String number = inputs.required(NUMBER);
    boolean hidden = inputs.get(Foes.HIDDEN);
    if (inputs.get(TO).isEmpty()) {
      Foes.enlist(
          step, monster, step.roll(fight, "how many", Notation.dice(number)).total(), hidden);
      return;
    }
    Encounter encounter =
        inputs.get(TO).equals(NEW_ENCOUNTER)
            ? Encounter.prepare(step, "")
            : inputs.thing(TO, Encounter.KIND, step.scene());
    step.set(encounter.add(step, monster, number), Band.HIDDEN, hidden);
    step.tell("Prepared: {}", encounter);
    step.tell(Words.of("{}", encounter.foes()).secretIf(true));
  }
}
