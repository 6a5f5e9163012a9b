package rushlight.modules.odd;

import java.util.List;
import rushlight.engine.api.Answer;
import rushlight.engine.api.Chapter;
import rushlight.engine.api.Form;
import rushlight.engine.api.Happening;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Move;
import rushlight.engine.api.Part;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.sheet.Panel;
import rushlight.engine.sheet.Sheet;
import rushlight.engine.sheet.Tag;
import rushlight.engine.state.Field;
import rushlight.engine.state.Viewer;
import rushlight.engine.text.LogText;
import rushlight.engine.text.Tone;
import rushlight.engine.things.Clock;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Party;
import rushlight.mechanics.creature.Vitals;
import rushlight.mechanics.explore.Want;
import rushlight.mechanics.time.Time;
import rushlight.text.Message;

/** The deprived recover nothing, and gather Fatigue, which fills {@link Slots}. */
public final class Deprivation implements Part {
  public static final Field<Integer> FATIGUE =
      Field.number("deprivation.fatigue", "Fatigue", 0, 99);
  private static final Field<Integer> DAYS = Field.number("deprivation.days", "Days deprived");

  /** On the party. */
  private static final Field<Boolean> UNSAFE = Field.flag("deprivation.unsafe", "No safe camp");

  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.HARM_AND_HEALING,
        "Deprivation and Fatigue",
        Rule.borrowed(
            "While deprived of food, water, sleep or shelter you recover nothing. Each day of it after the first adds a Fatigue."),
        Rule.borrowed("Each Fatigue fills a slot until you have had a safe night's rest."),
        Rule.ruling(
            "Days are counted at midnight. A night is safe unless the referee says that there is no safe camp."));
    rules.moves(
        Move.of("deprivation.camp", Party.KIND, Deprivation::offerCamp, Deprivation::camp)
            .at(Move.Place.PARTY));
    rules.adjust(
        ShortRest.Denied.class,
        (asked, soFar) -> soFar.when(isDeprived(asked.who()), true, "deprived"));
    rules.adjust(
        Slots.Filled.class,
        (asked, soFar) -> Answer.plus(soFar, asked.who().get(FATIGUE), Message.of("Fatigue")));
    rules.after(Clock.Passed.class, Deprivation::countDays);
    rules.after(Time.Slept.class, Deprivation::sleep);
    rules.after(
        Happening.Changed.class,
        (step, changed) ->
            step.set(changed.who(), DAYS, isDeprived(changed.who()) ? changed.who().get(DAYS) : 0));
    rules.describe(Creature.KIND, Deprivation::describe);
  }

  private static boolean isDeprived(Creature who) {
    return Want.cause(who).isPresent();
  }

  private static void countDays(Step step, Clock.Passed passed) {
    int midnights = passed.to() / Clock.DAY - passed.from() / Clock.DAY;
    for (Creature who : step.scene().party().members()) {
      if (isDeprived(who) && midnights > 0) {
        int wearing = who.get(DAYS) == 0 ? midnights - 1 : midnights;
        step.add(who, DAYS, midnights);
        shift(step, who, wearing, Tone.HARM);
      }
    }
  }

  private static void sleep(Step step, Time.Slept slept) {
    Creature who = slept.who();
    boolean safe = slept.downtime() || !step.scene().party().is(UNSAFE);
    if (safe && !who.ask(new ShortRest.Denied(who))) {
      shift(step, who, -who.get(FATIGUE), Tone.GOOD);
    }
  }

  private static void shift(Step step, Creature who, int amount, Tone tone) {
    if (amount != 0) {
      step.tell(LogText.of("{}: {}", who, Vitals.shift(step, who, FATIGUE, amount)).toned(tone));
    }
  }

  private static List<Form> offerCamp(Party party, Viewer by) {
    boolean unsafe = party.is(UNSAFE);
    return Form.of(unsafe ? "Safe camp found" : "No safe camp")
        .with(UNSAFE, !unsafe)
        .when(unsafe || party.members().stream().anyMatch(who -> who.get(FATIGUE) > 0));
  }

  private static void camp(Step step, Party party, Inputs inputs) {
    step.set(party, UNSAFE, inputs.get(UNSAFE));
    step.tell(
        party.is(UNSAFE)
            ? "There is no safe camp, so sleep will not lift Fatigue"
            : "The party has a safe place to sleep");
  }

  private static void describe(Creature who, Sheet sheet) {
    if (who.isFoe()) {
      return;
    }
    boolean worn = isDeprived(who) || who.get(FATIGUE) > 0;
    sheet.add(worn ? Panel.CONDITIONS : Panel.MORE, Want.FIELD, FATIGUE);
    Want.cause(who).ifPresent(why -> sheet.tag(Tag.of(Message.of("Deprived"), Tone.HARM, why)));
    if (who.get(FATIGUE) > 0) {
      sheet.tag(Tag.of(Message.of("Fatigue {}", who.get(FATIGUE)), Tone.PLAIN, Message.NONE));
    }
  }
}
