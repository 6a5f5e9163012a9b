package rushlight.view;

import java.util.List;
import rushlight.rules.table.Talk;

/**
 * The box under the log.
 *
 * @param listeners whom a referee can whisper to
 */
public record SayView(boolean referee, List<FormView.Option> listeners) {
  static Region of(Sight sight) {
    boolean referee = sight.by().referee();
    List<FormView.Option> listeners =
        referee ? Forms.options(Talk.listener(sight.scene()).type(), "") : List.of();
    return Region.of("say", "play/say", new SayView(referee, listeners));
  }
}
