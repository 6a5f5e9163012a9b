package rushlight.view.log;

import java.util.List;
import rushlight.mechanics.talk.Talk;
import rushlight.view.FormView;
import rushlight.view.Forms;
import rushlight.view.SeatViewBuilder;
import rushlight.view.cache.Region;

/**
 * The box under the log.
 *
 * @param listeners whom a referee can whisper to
 */
public record SayView(boolean referee, List<FormView.Option> listeners) {
  public static Region of(SeatViewBuilder seat) {
    boolean referee = seat.isReferee();
    List<FormView.Option> listeners =
        referee ? Forms.options(Talk.listener(seat.scene()).type(), "") : List.of();
    return Region.of("say", "play/say", new SayView(referee, listeners));
  }
}
