package rushlight.engine.run;

import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Move;
import rushlight.engine.state.Scene;
import rushlight.engine.state.Viewer;
import rushlight.engine.things.Prompt;

/** A move that a step has asked to have played after it. */
sealed interface FollowUp {
  /** Far more than any real command sets off; it stops two rules that call each other for ever. */
  int MOST = 5_000;

  /** The command, worked out when its turn comes. */
  Command in(Scene scene);

  /** A consequence comes straight after its cause, unless its move is {@link Move.Trait#LAST}. */
  static void putFirst(List<FollowUp> next, Deque<FollowUp> queue) {
    for (int i = next.size() - 1; i >= 0; i--) {
      if (next.get(i) instanceof Given given && given.last) {
        queue.addLast(given);
      } else {
        queue.push(next.get(i));
      }
    }
  }

  static void checkRest(int played) {
    if (played == MOST) {
      throw new IllegalStateException("A command never comes to rest");
    }
  }

  record Given(Command command, boolean last) implements FollowUp {
    @Override
    public Command in(Scene scene) {
      return command;
    }
  }

  /** The plainest answer to a prompt: the first that asks nothing, or else the first. */
  record Settling(String promptId) implements FollowUp {
    @Override
    public Command in(Scene scene) {
      Prompt prompt = scene.find(Prompt.KIND, promptId).orElseThrow(CommandChecks::gone);
      Move<?> move = scene.rules().movesOn(prompt).get(0);
      return move.forms(prompt, Viewer.TABLE).stream()
          .min(Comparator.comparing(form -> !form.asks().isEmpty()))
          .map(form -> new Command(move.id(), promptId, form.check(Inputs.NONE)))
          .orElse(new Command(Prompt.DISMISS.id(), promptId, Inputs.NONE));
    }
  }
}
