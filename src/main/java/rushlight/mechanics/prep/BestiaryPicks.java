package rushlight.mechanics.prep;

import rushlight.dice.Notation;
import rushlight.engine.api.Form;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Move;
import rushlight.engine.api.Part;
import rushlight.engine.api.Refusal;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.state.Field;
import rushlight.engine.text.LogText;
import rushlight.engine.things.Fight;
import rushlight.mechanics.monster.Foes;
import rushlight.mechanics.monster.Monster;
import rushlight.mechanics.monster.MonsterText;

/** Adds a monster picked on the bestiary page to the fight, or to a prepared encounter. */
public final class BestiaryPicks implements Part {
  public static final String BRING = "foes.bring";
  private static final Field<String> NUMBER = Field.dice("number", "How many").starting("1");

  /** The value of {@link #TO} that asks for a new encounter. */
  public static final String NEW_ENCOUNTER = "new";

  /** An encounter's id, or empty for the fight. */
  private static final Field<String> TO = Field.line("to", "Add to");

  @Override
  public void join(Rules.Builder rules) {
    Form bring = Form.of("Add").ask(NUMBER, Foes.HIDDEN, TO);
    rules.moves(
        Move.of(BRING, Fight.KIND, (fight, by) -> bring.always(), BestiaryPicks::bring)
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
    step.tell(LogText.of(encounter.summary()).secretIf(true));
  }
}
