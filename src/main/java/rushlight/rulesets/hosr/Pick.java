package rushlight.rulesets.hosr;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import rushlight.rules.Creature;
import rushlight.rules.Field;
import rushlight.rules.Form;
import rushlight.rules.Inputs;
import rushlight.rules.Move;
import rushlight.rules.Option;
import rushlight.rules.Question;
import rushlight.rules.Step;

/** One of the things that a player may choose for a character. */
record Pick(String id, Form form, Move.Play<Creature> effect) {
  /** What may this character pick while being made? */
  record AtCreation(Creature who) implements Question.Which<Pick> {}

  static Pick named(List<Pick> picks, String id) {
    return picks.stream().filter(pick -> pick.id.equals(id)).findFirst().orElseThrow();
  }

  /** Takes it with each choice drawn at random, and any text left for the pick to draw. */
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
