package rushlight.modules.odd;

import rushlight.engine.api.Chapter;
import rushlight.engine.api.Part;
import rushlight.engine.api.Question;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.things.Creature;
import rushlight.mechanics.creature.Vitals;
import rushlight.mechanics.time.Time;

/** A short rest gives back all HP to whoever is on their feet. List it after {@link Tending}. */
public final class ShortRest implements Part {
  /** Is there a reason why this creature recovers nothing? */
  public record Denied(Creature who) implements Question.YesOrNo {}

  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.HARM_AND_HEALING,
        "Rest",
        Rule.author("A short rest gives back all your HP."),
        Rule.ruling("It takes ten minutes."));
    rules.after(Time.Rested.class, (step, rested) -> rest(step, rested.who()));
  }

  private static void rest(Step step, Creature who) {
    if (who.isUp() && !who.ask(new Denied(who))) {
      Vitals.restore(step, who);
    }
  }
}
