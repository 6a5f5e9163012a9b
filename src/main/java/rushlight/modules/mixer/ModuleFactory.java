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

/** How an {@link Extra} goes into one game. */
public sealed interface ModuleFactory {
  /** It cannot, for this reason. */
  record Unfit(String why) implements ModuleFactory {}

  /**
   * It can, once any question has been answered.
   *
   * @param question empty if it needs to ask nothing
   * @param answers the usual one first
   */
  record Fit(String question, Function<Scene, List<Option>> answers, Function<String, Part> part)
      implements ModuleFactory {}

  static ModuleFactory of(Supplier<Part> part) {
    return new Fit("", scene -> List.of(new Option(Mix.ON, Message.NONE)), answer -> part.get());
  }

  static ModuleFactory yesOrNo(
      String question, String yes, String no, Function<Boolean, Part> part) {
    return new Fit(
        question,
        scene -> List.of(new Option("yes", Message.todo(yes)), new Option("no", Message.todo(no))),
        answer -> part.apply(answer.equals("yes")));
  }

  static ModuleFactory whichScore(
      String question, ModuleBindings game, Function<BoundScore, Part> part) {
    List<BoundScore> scores = new ArrayList<>(game.scores());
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
