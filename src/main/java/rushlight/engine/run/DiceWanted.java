package rushlight.engine.run;

import java.util.List;
import rushlight.text.Message;

/** Stops a step at dice that someone wants to roll for real. */
final class DiceWanted extends RuntimeException {
  private static final long serialVersionUID = 1L;

  final String seat;
  final transient Message what;
  final transient List<Face> blanks;
  final transient List<Face> soFar;

  DiceWanted(String seat, Message what, List<Face> blanks, List<Face> soFar) {
    super(null, null, false, false);
    this.seat = seat;
    this.what = what;
    this.blanks = blanks;
    this.soFar = soFar;
  }
}
