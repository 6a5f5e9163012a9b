package rushlight.game;

import java.util.Comparator;
import rushlight.rules.Inputs;
import rushlight.rules.Move;
import rushlight.rules.Prompt;
import rushlight.rules.Scene;
import rushlight.rules.Viewer;

/** A move that a step has asked to have played after it. */
sealed interface Sequel {
  /** The command, worked out when its turn comes. */
  Command in(Scene scene);

  record Given(Command command) implements Sequel {
    @Override
    public Command in(Scene scene) {
      return command;
    }
  }

  /** The plainest answer to a prompt: the first that asks nothing, or else the first. */
  record Settling(String promptId) implements Sequel {
    @Override
    public Command in(Scene scene) {
      Prompt prompt = scene.find(Prompt.KIND, promptId).orElseThrow(Offers::gone);
      Move<?> move = scene.rules().movesOn(prompt).get(0);
      return move.forms(prompt, Viewer.TABLE).stream()
          .min(Comparator.comparing(form -> !form.asks().isEmpty()))
          .map(form -> new Command(move.id(), promptId, form.check(Inputs.NONE)))
          .orElse(new Command(Prompt.DISMISS.id(), promptId, Inputs.NONE));
    }
  }
}
