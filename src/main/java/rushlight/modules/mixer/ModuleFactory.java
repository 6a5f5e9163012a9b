package rushlight.modules.mixer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import rushlight.engine.api.Mix;
import rushlight.engine.api.Option;
import rushlight.engine.api.Part;
import rushlight.engine.state.Scene;
import rushlight.text.Message;

/**
 * Builds the part for an {@link OptionalModule} in one game, or says why it does not fit that game.
 */
public sealed interface ModuleFactory {
  record Unfit(Message why) implements ModuleFactory {}

  /**
   * Builds the part from the referee's answer to a question.
   *
   * @param question empty if it needs to ask nothing
   * @param answers the usual one first
   */
  record Fit(Message question, Function<Scene, List<Option>> answers, Function<String, Part> part)
      implements ModuleFactory {}

  static ModuleFactory of(Supplier<Part> part) {
    return new Fit(
        Message.NONE, scene -> List.of(new Option(Mix.ON, Message.NONE)), answer -> part.get());
  }

  static ModuleFactory yesOrNo(
      Message question, Message yes, Message no, Function<Boolean, Part> part) {
    return new Fit(
        question,
        scene -> List.of(new Option("yes", yes), new Option("no", no)),
        answer -> part.apply(answer.equals("yes")));
  }

  static ModuleFactory whichScore(
      Message question, ModuleBindings game, Function<BoundScore, Part> part) {
    List<BoundScore> scores = new ArrayList<>(game.scores());
    // The last score is the usual answer.
    Collections.rotate(scores, 1);
    return new Fit(
        question,
        scene ->
            scores.stream()
                .map(score -> new Option(score.field().key(), scene.label(score.field())))
                .toList(),
        answer ->
            part.apply(
                scores.stream()
                    .filter(score -> score.field().key().equals(answer))
                    .findFirst()
                    .orElse(scores.get(0))));
  }
}
