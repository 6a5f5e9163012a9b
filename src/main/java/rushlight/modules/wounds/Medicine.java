package rushlight.modules.wounds;

import java.util.List;
import rushlight.engine.api.Chapter;
import rushlight.engine.api.Form;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Move;
import rushlight.engine.api.Part;
import rushlight.engine.api.Question;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.sheet.Panel;
import rushlight.engine.sheet.Sheet;
import rushlight.engine.state.Field;
import rushlight.engine.state.Viewer;
import rushlight.engine.text.LogText;
import rushlight.engine.things.Creature;
import rushlight.mechanics.time.Time;

/** Skilled help, which heads off an {@link Infection} or cures it. */
public final class Medicine implements Part {
  public static final Field<Boolean> MEDIC = Field.flag("infection.medic", "Trained in medicine");
  private static final Field<String> PATIENT = Field.line("patient", "Patient");

  /** Is this creature's first aid good enough to stop an infection? */
  public record Skilled(Creature who) implements Question<Boolean> {
    @Override
    public Boolean atFirst() {
      return who.is(MEDIC);
    }
  }

  Medicine() {}

  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.HARM_AND_HEALING,
        "Skilled help",
        Rule.author(
            "First aid from a plague doctor, physician or barber-surgeon removes the risk of infection, and skilled help cures one."),
        Rule.ruling("A medic in the party gives first aid at every rest."));
    rules.moves(
        Move.of("infection.treat", Creature.KIND, Medicine::offerTreat, Medicine::treat).asAction(),
        Move.of(
                "infection.help",
                Creature.KIND,
                (who, by) ->
                    Form.of("Skilled help").in(Panel.ACTIONS).when(Infection.threatens(who)),
                (step, who, none) -> Infection.cure(step, who))
            .forReferee());
    rules.after(Time.Rested.class, (step, rested) -> firstAid(step, rested.who()));
    rules.describe(Creature.KIND, Medicine::describe);
  }

  static void firstAid(Step step, Creature who) {
    if (who.get(Infection.RISK) == Infection.Risk.NONE) {
      return;
    }
    step.scene().party().members().stream()
        .filter(medic -> medic.canAct() && medic.ask(new Skilled(medic)))
        .findFirst()
        .ifPresent(
            medic -> {
              step.set(who, Infection.RISK, Infection.Risk.NONE);
              step.tell(LogText.of("{} cleans {}’s wounds", medic, who).good());
            });
  }

  private static List<Form> offerTreat(Creature medic, Viewer by) {
    return medic.scene().party().members().stream()
        .filter(who -> who.is(Infection.INFECTED) && medic.ask(new Skilled(medic)))
        .map(who -> Form.of("Treat {}", who).with(PATIENT, who.id()).in(Panel.ACTIONS))
        .toList();
  }

  private static void treat(Step step, Creature medic, Inputs inputs) {
    Creature patient = inputs.thing(PATIENT, Creature.KIND, step.scene());
    step.tell("{} treats {}", medic, patient);
    Infection.cure(step, patient);
  }

  private static void describe(Creature who, Sheet sheet) {
    if (who.isPerson()) {
      sheet.add(Panel.MORE, MEDIC);
    }
  }
}
