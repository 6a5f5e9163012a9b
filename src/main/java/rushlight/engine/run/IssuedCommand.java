package rushlight.engine.run;

import rushlight.engine.state.Interner;
import rushlight.engine.state.Moment;
import rushlight.engine.state.Viewer;

/**
 * A command with its sender, seed and time: all that a replay needs besides the dice.
 *
 * @param seed what the ids of the things that it makes are derived from
 * @param direct whether a seat sent it, rather than another move setting it off
 */
public record IssuedCommand(
    Command command, Viewer by, String seed, Moment moment, boolean direct) {
  public IssuedCommand {
    by = Interner.of(by);
    moment = Interner.of(moment);
  }

  /** The same command, marked as issued by the engine and not directly by a seat. */
  IssuedCommand relayed() {
    return new IssuedCommand(command, by, seed, moment, false);
  }

  IssuedCommand with(Command checked) {
    return new IssuedCommand(checked, by, seed, moment, direct);
  }
}
