package rushlight.view.journal;

import java.util.Optional;
import rushlight.mechanics.journal.Handout;
import rushlight.view.SeatViewBuilder;
import rushlight.view.cache.Region;

/**
 * The handout that the referee is holding up to this seat.
 *
 * @param showing changes each time that one is held up, and is empty while none is
 * @param picture its id, or empty
 */
public record ShownView(String showing, String title, String picture, String text) {
  private static final ShownView NONE = new ShownView("", "", "", "");

  public static Region of(SeatViewBuilder seat) {
    Optional<Handout.Showing> showing =
        seat.isReferee() ? Optional.empty() : Handout.Showing.latest(seat.scene());
    return Region.of("shown", "play/shown", showing.map(ShownView::of).orElse(NONE));
  }

  private static ShownView of(Handout.Showing showing) {
    Handout handout = showing.handout().orElseThrow();
    return new ShownView(
        showing.id(), handout.name(), handout.get(Handout.PICTURE), handout.get(Handout.TEXT));
  }
}
