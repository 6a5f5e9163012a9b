package rushlight.game;

import rushlight.rules.Alike;
import rushlight.rules.Moment;
import rushlight.rules.Viewer;

/**
 * A command with all that it takes to play it again, the faces aside.
 *
 * @param seed what the ids of the things that it makes are derived from
 * @param direct whether a seat sent it, rather than another move setting it off
 */
public record Order(Command command, Viewer by, String seed, Moment moment, boolean direct) {
  public Order {
    by = Alike.of(by);
    moment = Alike.of(moment);
  }

  /** The same order, as the engine gives it in the sender's place. */
  Order relayed() {
    return new Order(command, by, seed, moment, false);
  }

  Order with(Command checked) {
    return new Order(checked, by, seed, moment, direct);
  }
}
