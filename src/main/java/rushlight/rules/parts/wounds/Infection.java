package rushlight.rules.parts.wounds;

import java.util.List;
import rushlight.dice.Dice;
import rushlight.dice.Roll;
import rushlight.rules.Answer;
import rushlight.rules.Clock;
import rushlight.rules.Creature;
import rushlight.rules.Field;
import rushlight.rules.Fight;
import rushlight.rules.Form;
import rushlight.rules.Happening;
import rushlight.rules.Inputs;
import rushlight.rules.Labelled;
import rushlight.rules.Move;
import rushlight.rules.Option;
import rushlight.rules.Panel;
import rushlight.rules.Part;
import rushlight.rules.Question;
import rushlight.rules.Rule;
import rushlight.rules.Rules;
import rushlight.rules.Sheet;
import rushlight.rules.Step;
import rushlight.rules.Tag;
import rushlight.rules.Tone;
import rushlight.rules.Viewer;
import rushlight.rules.Words;
import rushlight.rules.parts.HitProtection;
import rushlight.rules.parts.Score;
import rushlight.rules.parts.ShortRest;
import rushlight.rules.parts.Sleepless;
import rushlight.rules.table.Fate;
import rushlight.rules.table.Time;
import rushlight.rules.table.Vitals;

/** Wounds may fester overnight, and then waste a number away until they are cured. */
public final class Infection implements Part {
  private static final int LEAST_NIGHT = 8 * Clock.HOUR;

  /** On the party: what a wound taken here risks. */
  public static final Field<Risk> PLACE =
      Field.choice("infection.place", "Wounds here", Risk.ORDINARY);

  public static final Field<Risk> RISK =
      Field.choice("infection.risk", "Infection risk", Risk.NONE);
  public static final Field<Boolean> INFECTED = Field.flag("infection.infected", "Infected");
  public static final Field<Boolean> MEDIC = Field.flag("infection.medic", "Trained in medicine");
  private static final Field<String> PATIENT = Field.line("patient", "Patient");

  /** The morning after a night of fever, until the next rest. */
  private static final Field<Integer> WOKE = Clock.moment("infection.woke");

  private final Field<Integer> strength;
  private final Part exposure;

  /** Each is one face of the die worse than the last. */
  public enum Risk implements Labelled {
    NONE("none"),
    ORDINARY("infected on 1"),
    DUNGEON("sewer or dungeon: 1–2"),
    WORSE("somewhere worse: 1–3");

    private final String label;

    Risk(String label) {
      this.label = label;
    }

    @Override
    public String label() {
      return label;
    }

    int faces() {
      return List.of(values()).indexOf(this);
    }
  }

  /** Is this creature's first aid good enough to stop an infection? */
  public record Skilled(Creature who) implements Question<Boolean> {
    @Override
    public Boolean atFirst() {
      return who.is(MEDIC);
    }
  }

  /** Some other rule has given a creature an infection outright. */
  public record Caught(Creature who) implements Happening {}

  public record Cured(Creature who) implements Happening {}

  private Infection(Field<Integer> strength, Part exposure) {
    this.strength = strength;
    this.exposure = exposure;
  }

  /** Risked by any harm to this score, which it then wastes. */
  public static Infection afterLosing(Score body) {
    return new Infection(
        body.now(),
        rules ->
            rules.after(
                HitProtection.Wounded.class,
                (step, wounded) -> {
                  if (wounded.score().equals(body)) {
                    expose(step, wounded.who());
                  }
                }));
  }

  /** For a game in which harm costs no score: risked by going down, and wasting this number. */
  public static Infection afterFalling(Field<Integer> strength) {
    return new Infection(
        strength,
        rules -> rules.after(Fate.Felled.class, (step, felled) -> expose(step, felled.who())));
  }

  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        "Infection",
        Rule.author(
            "The night after a wound, roll Luck. It festers on 1; on 1–2 if it was taken in a sewer or dungeon; on 1–3 somewhere worse. You get no rest that night, and wake Deprived."),
        Rule.author(
            "Each later night costs a point of the wounded score, until you roll a 6 or find skilled help. First aid from a plague doctor, physician or barber-surgeon removes the risk."),
        Rule.ruling(
            "Roll before the loss, which calls for no save and can kill. A short rest ends that first morning's deprivation. A medic in the party gives first aid at every rest."));
    exposure.join(rules);
    rules.moves(
        Move.of("infection.place", Fight.KIND, Infection::offerPlace, Infection::place)
            .at(Move.Place.FIGHT),
        Move.of("infection.treat", Creature.KIND, Infection::offerTreat, Infection::treat)
            .asAction(),
        Move.of(
                "infection.help",
                Creature.KIND,
                (who, by) -> Form.of("Skilled help").in(Panel.ACTIONS).when(needsHelp(who)),
                (step, who, none) -> cure(step, who))
            .forReferee());
    rules.after(Time.Slept.class, (step, slept) -> night(step, slept.who()));
    rules.after(Time.Rested.class, (step, rested) -> rest(step, rested.who()));
    rules.after(Caught.class, (step, caught) -> infect(step, caught.who()));
    rules.adjust(Time.Doomed.class, this::doomed);
    rules.adjust(
        Vitals.Usable.class,
        (asked, soFar) -> soFar.when(asked.who().get(WOKE) > 0, 0, "a night of fever"));
    rules.adjust(
        Sleepless.class, (asked, soFar) -> soFar.when(justWoke(asked.who()), true, "fever"));
    rules.adjust(
        ShortRest.Denied.class, (asked, soFar) -> soFar.when(justWoke(asked.who()), true, "fever"));
    rules.describe(Creature.KIND, this::describe);
  }

  private static void expose(Step step, Creature who) {
    Risk here = step.scene().party().get(PLACE);
    if (!who.isFoe() && !who.is(INFECTED) && here.faces() > who.get(RISK).faces()) {
      step.set(who, RISK, here);
    }
  }

  private void night(Step step, Creature who) {
    firstAid(step, who);
    if (who.is(INFECTED)) {
      waste(step, who);
    } else if (who.get(RISK) != Risk.NONE) {
      Roll luck = step.roll(who, "Luck", Dice.d(6));
      step.tell("{} rolls Luck for the wound: {} ({})", who, luck, who.get(RISK).label());
      if (luck.total() <= who.get(RISK).faces()) {
        infect(step, who);
        step.set(who, WOKE, step.scene().clock().now());
        step.tell(Words.of("{} gets no rest, and wakes Deprived", who).harm());
      } else {
        step.tell(Words.of("It is healing cleanly").good());
      }
    }
    step.set(who, RISK, Risk.NONE);
  }

  private static void infect(Step step, Creature who) {
    step.set(who, INFECTED, true);
    step.tell(Words.of("{} is infected", who).harm());
  }

  private void waste(Step step, Creature who) {
    Roll luck = step.roll(who, "Luck", Dice.d(6));
    step.tell("{} rolls Luck against the infection: {}", who, luck);
    if (luck.total() == 6) {
      cure(step, who);
      return;
    }
    step.tell(Vitals.shift(step, who, strength, -1).harm());
    if (who.get(strength) == 0) {
      Fate.die(step, who, "of fever");
    }
  }

  private static void cure(Step step, Creature who) {
    boolean infected = who.is(INFECTED);
    step.set(who, INFECTED, false);
    step.set(who, RISK, Risk.NONE);
    step.tell(Words.of(infected ? "{} is cured" : "{}’s wounds are clean", who).good());
    step.raise(new Cured(who));
  }

  private static void rest(Step step, Creature who) {
    firstAid(step, who);
    if (!justWoke(who)) {
      step.set(who, WOKE, 0);
    }
  }

  private static void firstAid(Step step, Creature who) {
    if (who.get(RISK) == Risk.NONE) {
      return;
    }
    step.scene().party().members().stream()
        .filter(medic -> medic.canAct() && medic.ask(new Skilled(medic)))
        .findFirst()
        .ifPresent(
            medic -> {
              step.set(who, RISK, Risk.NONE);
              step.tell(Words.of("{} cleans {}’s wounds", medic, who).good());
            });
  }

  private static boolean justWoke(Creature who) {
    return who.get(WOKE) == who.scene().clock().now();
  }

  private static boolean needsHelp(Creature who) {
    return who.isInPlay() && (who.is(INFECTED) || who.get(RISK) != Risk.NONE);
  }

  private static List<Form> offerPlace(Fight fight, Viewer by) {
    List<Option> risks =
        PLACE.type().options().stream().filter(it -> !it.value().equals(Risk.NONE.name())).toList();
    return Form.of("Wounds here")
        .ask(PLACE.among(risks).starting(fight.scene().party().get(PLACE)))
        .look(Form.Look.INSTANT)
        .always();
  }

  private static void place(Step step, Fight fight, Inputs inputs) {
    step.set(step.scene().party(), PLACE, inputs.get(PLACE));
    step.tell("Wounds taken here: {}", inputs.get(PLACE).label());
  }

  private static List<Form> offerTreat(Creature medic, Viewer by) {
    return medic.scene().party().members().stream()
        .filter(who -> who.is(INFECTED) && medic.ask(new Skilled(medic)))
        .map(who -> Form.of("Treat " + who).with(PATIENT, who.id()).in(Panel.ACTIONS))
        .toList();
  }

  private static void treat(Step step, Creature medic, Inputs inputs) {
    Creature patient = inputs.thing(PATIENT, Creature.KIND, step.scene());
    step.tell("{} treats {}", medic, patient);
    cure(step, patient);
  }

  private Answer<List<String>> doomed(Time.Doomed asked, Answer<List<String>> soFar) {
    int seconds = asked.until() - asked.scene().clock().now();
    int nights = (seconds + Clock.DAY - LEAST_NIGHT) / Clock.DAY;
    return Answer.and(
        soFar,
        asked.scene().party().members().stream()
            .filter(Infection::needsHelp)
            .filter(who -> nights - (who.is(INFECTED) ? 0 : 1) >= who.get(strength))
            .map(who -> who + " may die of fever")
            .toList());
  }

  private void describe(Creature who, Sheet sheet) {
    if (who.isFoe()) {
      return;
    }
    if (who.is(INFECTED) && who.isInPlay()) {
      sheet.tag(Tag.of("Infected", Tone.HARM, "−1 " + who.scene().label(strength) + " a night"));
    }
    if (who.get(WOKE) > 0 && who.isInPlay()) {
      sheet.tag(Tag.of("Deprived", Tone.HARM, "until a short rest"));
    }
    sheet.add(who.get(RISK) == Risk.NONE ? Panel.MORE : Wounds.PANEL, RISK);
    sheet.add(Panel.MORE, INFECTED, MEDIC);
  }
}
