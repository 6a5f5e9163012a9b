package rushlight.rules.parts.wounds;

import java.util.List;
import rushlight.rules.Chapter;
import rushlight.rules.Creature;
import rushlight.rules.Field;
import rushlight.rules.Form;
import rushlight.rules.Inputs;
import rushlight.rules.Move;
import rushlight.rules.Panel;
import rushlight.rules.Part;
import rushlight.rules.Question;
import rushlight.rules.Rule;
import rushlight.rules.Rules;
import rushlight.rules.Sheet;
import rushlight.rules.Step;
import rushlight.rules.Viewer;
import rushlight.rules.Words;
import rushlight.rules.table.Time;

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
              step.tell(Words.of("{} cleans {}’s wounds", medic, who).good());
            });
  }

  private static List<Form> offerTreat(Creature medic, Viewer by) {
    return medic.scene().party().members().stream()
        .filter(who -> who.is(Infection.INFECTED) && medic.ask(new Skilled(medic)))
        .map(who -> Form.of("Treat " + who).with(PATIENT, who.id()).in(Panel.ACTIONS))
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
