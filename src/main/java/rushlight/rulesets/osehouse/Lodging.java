package rushlight.rulesets.osehouse;

import java.util.List;
import java.util.stream.Stream;
import rushlight.dice.Notation;
import rushlight.dice.Roll;
import rushlight.engine.api.Chapter;
import rushlight.engine.api.Form;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Move;
import rushlight.engine.api.Option;
import rushlight.engine.api.Part;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.sheet.Panel;
import rushlight.engine.sheet.Sheet;
import rushlight.engine.sheet.Tag;
import rushlight.engine.state.Field;
import rushlight.engine.state.Scene;
import rushlight.engine.state.Viewer;
import rushlight.engine.text.Labelled;
import rushlight.engine.text.LogText;
import rushlight.engine.text.Tone;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Party;
import rushlight.mechanics.combat.Initiative;
import rushlight.mechanics.creature.Vitals;
import rushlight.mechanics.time.Time;
import rushlight.text.Message;

/** A night gives back HP according to where the party sleeps. */
final class Lodging implements Part {
  static final Field<Bed> WHERE = Field.choice("osehouse.lodging", "Lodging", Bed.CAMP);
  static final Field<Boolean> IN_BED = Field.flag("osehouse.bedRest", "Bed rest");
  static final Move<Party> CHOOSE =
      Move.of("osehouse.lodge", Party.KIND, Lodging::offer, Lodging::lodge).at(Move.Place.PARTY);

  private static final Move<Creature> KEEP_TO_BED =
      Move.of("osehouse.keepToBed", Creature.KIND, Lodging::offerBed, Lodging::keepToBed);

  enum Bed implements Labelled {
    CAMP("1", "2"),
    POOR("d3", "d3+1"),
    COMFORTABLE("d3+1", "d3+2"),
    LAVISH("d3+2", "d3+4");

    private final String night;
    private final String bedRest;

    Bed(String night, String bedRest) {
      this.night = night;
      this.bedRest = bedRest;
    }

    @Override
    public Message label() {
      return switch (this) {
        case CAMP -> Message.of("Night in camp: {} HP", night);
        case POOR -> Message.of("Poor lodging: {} HP", night);
        case COMFORTABLE -> Message.of("Comfortable lodging: {} HP", night);
        case LAVISH -> Message.of("Lavish lodging: {} HP", night);
      };
    }
  }

  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.HARM_AND_HEALING,
        "Healing",
        Rule.borrowed(
            "A night gives back 1 HP in camp, d3 in poor lodging, d3+1 in comfort and d3+2 in luxury. With bed rest it is 2, d3+1, d3+2 and d3+4."),
        Rule.ruling("A week of downtime is seven days of bed rest. A short rest heals nothing."));
    rules.moves(CHOOSE, KEEP_TO_BED);
    rules.adjust(Time.RestIsIdle.class, (asked, soFar) -> soFar.becomes(true));
    rules.after(Time.Slept.class, Lodging::sleep);
    rules.after(Initiative.Started.class, Lodging::rouse);
    rules.describe(Creature.KIND, Lodging::describe);
  }

  private static List<Form> offer(Party party, Viewer by) {
    return Form.of("Lodging")
        .ask(WHERE.among(beds(party.scene())).starting(party.get(WHERE)))
        .look(Form.Look.INSTANT)
        .when(!party.members().isEmpty() && !party.scene().fight().isOn());
  }

  private static List<Option> beds(Scene scene) {
    return Stream.of(Bed.values())
        .map(it -> new Option(it.name(), scene.reworded(it.label())))
        .toList();
  }

  private static void lodge(Step step, Party party, Inputs inputs) {
    step.set(party, WHERE, inputs.get(WHERE));
    step.tell("From tonight: {}", step.scene().reworded(inputs.get(WHERE).label()));
  }

  private static List<Form> offerBed(Creature who, Viewer by) {
    boolean inBed = who.is(IN_BED);
    boolean needed = !who.isFoe() && who.isInPlay() && !Vitals.isFull(who);
    return Form.of(inBed ? "Get up" : "Spend the day in bed")
        .with(IN_BED, !inBed)
        .in(Panel.ACTIONS)
        .when(inBed || (needed && !who.scene().fight().isOn()));
  }

  private static void keepToBed(Step step, Creature who, Inputs inputs) {
    step.set(who, IN_BED, inputs.get(IN_BED));
    step.tell(inputs.get(IN_BED) ? "{} keeps to their bed today" : "{} gets up", who);
  }

  private static void rouse(Step step, Initiative.Started started) {
    step.scene().party().members().forEach(who -> step.set(who, IN_BED, false));
  }

  private static void sleep(Step step, Time.Slept slept) {
    Creature who = slept.who();
    Bed bed = step.scene().party().get(WHERE);
    String dice = slept.downtime() || who.is(IN_BED) ? bed.bedRest : bed.night;
    step.set(who, IN_BED, false);
    if (!Vitals.isFull(who)) {
      Roll roll = step.roll(who, "healing", Notation.dice(dice));
      LogText healed = Vitals.shift(step, who, Vitals.HP, roll.total());
      step.tell(LogText.of("{} heals {}: {}", who, LogText.sum(roll), healed).good());
    }
  }

  private static void describe(Creature who, Sheet sheet) {
    if (who.is(IN_BED)) {
      sheet.tag(Tag.of(Message.of("In bed"), Tone.PLAIN, Message.of("heals more tonight")));
    }
  }
}
