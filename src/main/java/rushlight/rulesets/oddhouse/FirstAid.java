package rushlight.rulesets.oddhouse;

import java.util.List;
import rushlight.engine.api.Chapter;
import rushlight.engine.api.Part;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.state.Scene;
import rushlight.mechanics.time.Time;
import rushlight.modules.odd.Tending;

/**
 * A short rest begins with first aid for the fallen. List it after every part that answers {@link
 * Time.Doomed}, because it clears their warnings.
 */
final class FirstAid implements Part {
  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.HARM_AND_HEALING,
        "Rest",
        Rule.author("Those ten minutes include first aid."),
        Rule.ruling("A rest begins by tending the fallen, if anyone is on their feet to do it."));
    rules.after(Time.Halted.class, (step, halted) -> give(step));
    rules.adjust(
        Time.Doomed.class,
        (asked, soFar) ->
            asked.span() == Time.Span.REST && isAtHand(asked.scene())
                ? soFar.becomes(List.of())
                : soFar);
  }

  /** Whoever still owes a save may yet fall. */
  private static boolean isAtHand(Scene scene) {
    return scene.party().members().stream()
        .anyMatch(who -> who.isPerson() && who.canAct() && !who.owes());
  }

  private static void give(Step step) {
    if (isAtHand(step.scene())) {
      Tending.untended(step.scene()).forEach(who -> Tending.mark(step, who));
    }
  }
}
