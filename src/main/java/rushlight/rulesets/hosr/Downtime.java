package rushlight.rulesets.hosr;

import java.util.List;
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
import rushlight.engine.things.Creature;
import rushlight.mechanics.creature.Vitals;
import rushlight.mechanics.time.Time;
import rushlight.modules.odd.Score;
import rushlight.modules.odd.WeekOfRest;
import rushlight.text.Message;

/** A week of downtime gives back one attribute point in all, wherever the player likes. */
final class Downtime implements Part {
  private static final Field<Integer> POINTS = Field.number("hosr.mending", "Points to regain");

  static final Move<Creature> REGAIN =
      Move.of("hosr.regain", Creature.KIND, Downtime::offer, Downtime::regain);

  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.HARM_AND_HEALING,
        "Downtime",
        Rule.author(
            "A week of downtime gives back one attribute point in all, wherever you choose."),
        Rule.author(
            "At 0 Finesse you are paralysed, and at 0 Presence in a coma or mad. Either needs magic or long professional care."));
    rules.explain(
        Chapter.HARM_AND_HEALING, "Rest", Rule.author("You need a drink of water with it."));
    rules.moves(REGAIN);
    rules.after(Time.Recuperated.class, (step, week) -> recuperate(step, week.who()));
    rules.after(Happening.Changed.class, (step, changed) -> forgetSurplus(step, changed.who()));
    rules.describe(Creature.KIND, Downtime::describe);
  }

  /** An attribute at 0 needs magic or long care, which is for the referee to give. */
  private static List<Score> hurt(Creature who) {
    return Hosr.SCORES.all().stream()
        .filter(score -> score.lost(who) > 0 && who.get(score.now()) > 0)
        .toList();
  }

  private static void recuperate(Step step, Creature who) {
    List<Score> hurt = who.ask(new WeekOfRest.Stalled(who)) ? List.of() : hurt(who);
    if (hurt.size() == 1) {
      mend(step, who, hurt.get(0));
    } else if (!hurt.isEmpty()) {
      step.add(who, POINTS, 1);
      step.tell("{} may choose a point to regain", who);
    }
  }

  /** Rest cannot be saved up against later wounds. */
  private static void forgetSurplus(Step step, Creature who) {
    int lost = hurt(who).stream().mapToInt(score -> score.lost(who)).sum();
    step.set(who, POINTS, Math.min(who.get(POINTS), lost));
  }

  private static List<Form> offer(Creature who, Viewer by) {
    return hurt(who).stream()
        .filter(score -> who.get(POINTS) > 0)
        .map(
            score ->
                Form.of("Regain 1 {}", score.label(who.scene()))
                    .with(Training.ATTRIBUTE, score.id())
                    .guardedBy(POINTS, who.get(POINTS))
                    .in(Panel.ACTIONS)
                    .main(true))
        .toList();
  }

  private static void regain(Step step, Creature who, Inputs inputs) {
    step.add(who, POINTS, -1);
    mend(step, who, Hosr.SCORES.chosen(inputs.get(Training.ATTRIBUTE)).orElseThrow());
  }

  private static void mend(Step step, Creature who, Score score) {
    step.tell(LogText.of("{}: {}", who, Vitals.shift(step, who, score.now(), 1)).good());
  }

  private static void describe(Creature who, Sheet sheet) {
    if (who.get(POINTS) > 0) {
      sheet.tag(
          Tag.of(
              Message.of("{, plural, one {# point} other {# points}} to regain", who.get(POINTS)),
              Tone.OWED,
              Message.NONE));
    }
  }
}
