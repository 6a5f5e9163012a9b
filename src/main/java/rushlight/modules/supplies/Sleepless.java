package rushlight.modules.supplies;

import java.util.function.BiConsumer;
import rushlight.engine.api.Question;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.things.Creature;
import rushlight.mechanics.time.Time;

/** Did this creature get no benefit from the night that has just passed? */
public record Sleepless(Creature who) implements Question.YesOrNo {
  /** Registers an action for each member of the party who wakes from a good night. */
  public static void afterGoodNight(Rules.Builder rules, BiConsumer<Step, Creature> refresh) {
    rules.after(
        Time.Woke.class,
        (step, woke) -> {
          if (!woke.who().ask(new Sleepless(woke.who()))) {
            refresh.accept(step, woke.who());
          }
        });
  }
}
