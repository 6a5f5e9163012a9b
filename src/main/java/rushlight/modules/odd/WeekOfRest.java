package rushlight.modules.odd;

import rushlight.engine.api.Chapter;
import rushlight.engine.api.Part;
import rushlight.engine.api.Question;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.text.LogText;
import rushlight.engine.things.Creature;
import rushlight.mechanics.creature.Vitals;
import rushlight.mechanics.time.Time;

/** A week of downtime gives back every lost point of every score. */
public record WeekOfRest(Scores scores) implements Part {
  /** Does something keep this creature's scores from mending, though it can rest? */
  public record Stalled(Creature who) implements Question.YesOrNo {}

  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.HARM_AND_HEALING,
        "A week's rest",
        Rule.borrowed("A week of downtime restores every ability score in full."));
    rules.after(Time.Recuperated.class, (step, week) -> recover(step, week.who()));
  }

  /** Whether a week of downtime does this creature any good. */
  public static boolean mends(Creature who) {
    return !who.ask(new ShortRest.Denied(who)) && !who.ask(new Stalled(who));
  }

  private void recover(Step step, Creature who) {
    for (Score score : scores.all()) {
      if (score.lost(who) > 0 && mends(who)) {
        step.tell(
            LogText.of("{}: {}", who, Vitals.shift(step, who, score.now(), score.lost(who)))
                .good());
      }
    }
  }
}
