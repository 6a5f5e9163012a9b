package rushlight.rulesets.hosr;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import rushlight.engine.api.Form;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Move;
import rushlight.engine.api.Option;
import rushlight.engine.api.Question;
import rushlight.engine.api.Step;
import rushlight.engine.state.Field;
import rushlight.engine.things.Creature;

/** One of the things that a player may choose for a character. */
record Pick(String id, Form form, Move.Play<Creature> effect) {
  /** What may this character pick while being made? */
  record AtCreation(Creature who) implements Question.Which<Pick> {}

  static Pick named(List<Pick> picks, String id) {
    return picks.stream().filter(pick -> pick.id.equals(id)).findFirst().orElseThrow();
  }

  /**
   * Takes it with a random answer to each choice. Text inputs stay empty, so the effect draws them.
   */
  void takeAtRandom(Step step, Creature who) {
    Map<String, String> drawn = new HashMap<>();
    for (Field<?> asked : form.asks()) {
      List<Option> options = asked.type().options();
      if (!options.isEmpty()) {
        drawn.put(asked.key(), step.pick(asked.key(), options).value());
      }
    }
    effect.play(step, who, form.check(new Inputs(drawn)));
  }
}
