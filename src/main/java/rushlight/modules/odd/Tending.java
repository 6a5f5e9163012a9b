package rushlight.modules.odd;

import java.util.List;
import rushlight.engine.api.Answer;
import rushlight.engine.api.Chapter;
import rushlight.engine.api.Form;
import rushlight.engine.api.Happening;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Move;
import rushlight.engine.api.Part;
import rushlight.engine.api.Question;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.sheet.Panel;
import rushlight.engine.state.Field;
import rushlight.engine.state.Scene;
import rushlight.engine.state.Viewer;
import rushlight.engine.text.LogText;
import rushlight.engine.things.Clock;
import rushlight.engine.things.Creature;
import rushlight.mechanics.creature.Downfall;
import rushlight.mechanics.creature.Fate;
import rushlight.mechanics.time.Time;
import rushlight.text.Message;

/** A character who is down dies after an hour untended. Tending and a short rest get them up. */
public final class Tending implements Part {
  public static final Field<Boolean> TENDED = Field.flag("tending.tended", "Tended");
  public static final Field<String> PATIENT = Field.line("patient", "Patient");

  /** An ally tends someone, as an action. */
  public static final Move<Creature> TEND =
      Move.of("tending.tend", Creature.KIND, Tending::offer, Tending::tend)
          .asAction()
          .at(Move.Place.TURN);

  /** The referee marks someone as tended, which costs nobody an action. */
  private static final Move<Creature> MARK =
      Move.of(
              "tending.mark",
              Creature.KIND,
              (who, by) -> Form.of("Mark as tended").in(Panel.ACTIONS).when(isUntended(who)),
              (step, who, inputs) -> mark(step, who))
          .forReferee();

  /** How many seconds after falling does this creature die, untended? */
  public record Grace(Creature who) implements Question<Integer> {
    @Override
    public Integer atFirst() {
      return Clock.HOUR;
    }
  }

  /** Does another rule at this table kill the fallen sooner than the hour? */
  public record Hastened(Scene scene) implements Question.YesOrNo {}

  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.HARM_AND_HEALING,
        "Down",
        Rule.author("Someone who is down cannot act, and dies if they lie untended for an hour.")
            .when(scene -> !scene.ask(new Hastened(scene)).value()),
        Rule.author("Someone who is down cannot act.")
            .when(scene -> scene.ask(new Hastened(scene)).value()),
        Rule.ruling("An ally can tend them as an action, and a short rest then gets them up."));
    rules.moves(TEND, MARK);
    rules.after(Clock.Passed.class, Tending::timePassed);
    rules.after(Time.Rested.class, (step, rested) -> rest(step, rested.who()));
    rules.after(Happening.Changed.class, (step, changed) -> forget(step, changed.who()));
    rules.adjust(Time.Doomed.class, Tending::doomed);
    rules.adjust(
        Fate.Plight.class, (asked, soFar) -> soFar.becomes(soFar.value(), outlook(asked.who())));
  }

  public static boolean isUntended(Creature who) {
    return who.isDown() && !who.is(TENDED);
  }

  /** Whether someone who fell at one time would be dead by another. */
  public static boolean wouldDie(Creature who, int fell, int until) {
    return fell + who.ask(new Grace(who)) <= until;
  }

  public static List<Creature> untended(Scene scene) {
    return scene.party().members().stream().filter(Tending::isUntended).toList();
  }

  private static List<Form> offer(Creature who, Viewer by) {
    return untended(who.scene()).stream()
        .filter(patient -> who.isPerson())
        .map(patient -> Form.of("Tend {}", patient).with(PATIENT, patient.id()).in(Panel.ACTIONS))
        .toList();
  }

  private static void tend(Step step, Creature who, Inputs inputs) {
    Creature patient = inputs.thing(PATIENT, Creature.KIND, step.scene());
    step.tell("{} kneels by {}", who, patient);
    mark(step, patient);
  }

  public static void mark(Step step, Creature patient) {
    step.set(patient, TENDED, true);
    step.tell(LogText.of("{} is tended, and will get up after a rest", patient).good());
  }

  private static void timePassed(Step step, Clock.Passed passed) {
    untended(step.scene()).stream()
        .filter(who -> wouldDie(who, who.get(Fate.FELL_AT), passed.to()))
        .forEach(who -> Fate.die(step, who, Downfall.of("{} dies untended", "untended")));
  }

  private static void rest(Step step, Creature who) {
    if (who.isDown() && who.is(TENDED)) {
      Fate.rise(step, who);
    }
  }

  private static void forget(Step step, Creature who) {
    step.set(who, TENDED, who.isDown() && who.is(TENDED));
  }

  private static Answer<List<Message>> doomed(Time.Doomed asked, Answer<List<Message>> soFar) {
    return Answer.and(
        soFar,
        untended(asked.scene()).stream()
            .filter(who -> wouldDie(who, who.get(Fate.FELL_AT), asked.until()))
            .map(who -> Message.of("{} dies in {} unless tended", who, timeLeft(who)))
            .toList());
  }

  private static Message outlook(Creature who) {
    return who.is(TENDED)
        ? Message.of("tended, and up after a rest")
        : Message.of("dies in {} unless tended", timeLeft(who));
  }

  private static Message timeLeft(Creature who) {
    return who.scene().clock().until(who.get(Fate.FELL_AT) + who.ask(new Grace(who)));
  }
}
