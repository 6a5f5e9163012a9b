package rushlight.modules.wounds;

import java.util.List;
import rushlight.engine.api.Chapter;
import rushlight.engine.api.Form;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Move;
import rushlight.engine.api.Part;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.sheet.Panel;
import rushlight.engine.sheet.Row;
import rushlight.engine.sheet.Sheet;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Field;
import rushlight.engine.state.Kind;
import rushlight.engine.state.Scene;
import rushlight.engine.state.Viewer;
import rushlight.engine.text.LogText;
import rushlight.engine.things.Clock;
import rushlight.engine.things.Creature;
import rushlight.mechanics.creature.IdeaList;
import rushlight.mechanics.time.Time;
import rushlight.modules.odd.HitProtection;
import rushlight.modules.odd.Score;
import rushlight.modules.odd.WeekOfRest;
import rushlight.text.Message;

/** Writes each loss of a score on the sheet as a wound, for the table to make something of. */
public record Wounds(Score body, IdeaList descriptions) implements Part {
  public static final Kind<Wound> KIND = new Kind<>("wounds.wound", Wound::new);
  public static final Field<String> EFFECT =
      Field.line("wounds.effect", "Agreed effect").help("cannot run");
  private static final Field<Integer> LOST = Field.number("wounds.lost", "Points lost");
  private static final Field<Message> WHEN = Field.message("wounds.cause", "When");

  /** Where wounds and scars are listed. */
  static final Panel PANEL = new Panel("Wounds and scars", 36, Panel.Layout.LINES);

  /** One loss, described. */
  public static final class Wound extends Entity {
    Wound(Scene scene, String id) {
      super(scene, id);
    }
  }

  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.HARM_AND_HEALING,
        "Wounds",
        Rule.author(
            "Harm that gets past HP is a wound. Describe it, write it down, and agree any effect with the referee."),
        Rule.ruling(
            "A week that restores your scores closes the wounds that have no effect. Strike out the others when they heal."));
    descriptions.join(rules);
    rules.kind(KIND);
    rules.moves(
        Move.of("wounds.describe", KIND, Wounds::offerDescribe, Wounds::redescribe)
            .at(Move.Place.LINE),
        Move.of(
                "wounds.close",
                KIND,
                (wound, by) -> Form.of("Healed").always(),
                (step, wound, none) -> close(step, wound))
            .at(Move.Place.LINE));
    rules.after(HitProtection.Wounded.class, this::record);
    rules.after(Time.Recuperated.class, Wounds::recuperate);
    rules.describe(Creature.KIND, this::describe);
  }

  private void record(Step step, HitProtection.Wounded wounded) {
    Creature who = wounded.who();
    if (who.isFoe() || !wounded.score().equals(body)) {
      return;
    }
    List<String> had = who.held(KIND).stream().map(Wound::name).toList();
    Wound wound = step.create(KIND, descriptions.draw(step, had), who);
    step.set(wound, LOST, wounded.lost());
    step.set(wound, WHEN, Message.of("day {}", step.moment().time() / Clock.DAY + 1));
    step.tell(LogText.of("Wound: {}", wound).harm().numbersOf(who));
  }

  private static List<Form> offerDescribe(Wound wound, Viewer by) {
    return Form.of("Describe")
        .ask(
            Entity.NAME.labelled("Wound").starting(wound.name()),
            EFFECT.starting(wound.get(EFFECT)))
        .always();
  }

  private static void redescribe(Step step, Wound wound, Inputs inputs) {
    step.set(wound, Entity.NAME, inputs.required(Entity.NAME.labelled("Wound")));
    step.set(wound, EFFECT, inputs.get(EFFECT));
    step.tell(
        "{}’s wound: {}", wound.bearer().orElseThrow(), Message.commas(wound, wound.get(EFFECT)));
  }

  private static void recuperate(Step step, Time.Recuperated week) {
    week.who().held(KIND).stream()
        .filter(wound -> wound.get(EFFECT).isEmpty() && WeekOfRest.mends(week.who()))
        .forEach(wound -> close(step, wound));
  }

  private static void close(Step step, Wound wound) {
    step.tell(LogText.of("{}: {} heals", wound.bearer().orElseThrow(), wound).good());
    step.remove(wound);
  }

  private void describe(Creature who, Sheet sheet) {
    for (Wound wound : who.held(KIND)) {
      Message loss = Message.of("{, signed} {}", -wound.get(LOST), body.label(who.scene()));
      sheet.add(PANEL, Row.of(wound, Message.commas(wound.get(EFFECT), loss, wound.get(WHEN))));
    }
  }
}
