package rushlight.modules.odd;

import rushlight.engine.api.Chapter;
import rushlight.engine.api.Happening;
import rushlight.engine.api.Move;
import rushlight.engine.api.Part;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Fight;
import rushlight.engine.things.Prompt;
import rushlight.mechanics.combat.Initiative;
import rushlight.mechanics.saves.Against;
import rushlight.mechanics.saves.Attempt;
import rushlight.mechanics.saves.Save;
import rushlight.mechanics.saves.Saves;
import rushlight.text.Message;

/** Each character saves as a fight starts. Those who pass act before the foes in round 1. */
public record SaveToActFirst(Save save) implements Part {
  private static final Move<Prompt> ANSWER =
      Saves.prompt(
          "initiative.save",
          (step, prompt, passed) -> {
            if (!passed) {
              step.set(prompt.owner(), Fight.CAUGHT_OUT, true);
              step.raise(new Slow(prompt.owner()));
            }
          });

  /** A character has failed the save, and loses round 1. */
  public record Slow(Creature who) implements Happening {}

  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.FIGHTS,
        "Who goes first",
        Rule.borrowed(
                "Each character makes {, a} as a fight starts. Those who pass act before the foes in round 1. After that the foes and the whole party take turns.")
            .filledBy(scene -> save.name(scene))
            .when(Initiative.METHOD, Initiative.Method.OWN));
    rules.moves(ANSWER);
    rules.after(Initiative.Started.class, this::ask);
  }

  private void ask(Step step, Initiative.Started started) {
    for (Creature who : step.scene().party().members()) {
      if (started.ownWay() && who.canAct() && step.scene().fight().includes(who)) {
        Attempt attempt = Attempt.of(who, save, Against.INITIATIVE);
        step.set(
            Saves.ask(step, attempt, ANSWER, Message.of("to act first")), Initiative.OPENS, true);
      }
    }
  }
}
