package rushlight.play;

import java.util.function.Supplier;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rushlight.campaign.Campaign;
import rushlight.campaign.Seat;
import rushlight.game.Command;
import rushlight.game.Entry;
import rushlight.game.Game;
import rushlight.game.Log;
import rushlight.view.LogLines;
import rushlight.view.Printout;
import rushlight.view.Region;

/** A campaign that is in memory, with those who are watching it. Thread-safe. */
public final class Table {
  private static final Logger LOG = LoggerFactory.getLogger(Table.class);

  private final Campaign campaign;
  private final Audience audience;
  private final Capacity.Share share;

  Table(Campaign campaign, Audience audience, Capacity.Share share) {
    this.share = share;
    this.campaign = campaign;
    this.audience = audience;
  }

  public Game game() {
    return campaign.game();
  }

  /** Plays a command, stores it, and then shows it to everyone. */
  public void play(Seat seat, Command command, String key) {
    play(seat, () -> command, key);
  }

  /** The same, for a command that is worked out only if its key has not been played. */
  void play(Seat seat, Supplier<Command> command, String key) {
    try {
      campaign.play(seat.viewer(), command, key);
    } finally {
      // Even a refusal may have found that another server has moved the game on.
      push();
    }
  }

  /** Whatever goes wrong in showing a command, its sender is told that it was stored. */
  private void push() {
    try {
      audience.push();
    } catch (RuntimeException | StackOverflowError e) {
      LOG.error("A command could not be shown", e);
    }
  }

  public Stream<Entry> history(Game game) {
    return campaign.entries(1, game.log().nextNumber());
  }

  /** About how much of the heap its things take. */
  public long stateBytes() {
    return Heft.NONE.then(game().with(Log.EMPTY)).bytes();
  }

  public Printout printout() {
    return new Printout(game(), audience.room());
  }

  /** Takes up and shows whatever another server has written. */
  void catchUp() {
    if (campaign.catchUp()) {
      share.loaded(game());
      push();
    }
  }

  long revision() {
    return campaign.revision();
  }

  Capacity.Share share() {
    return share;
  }

  Audience audience() {
    return audience;
  }

  Region earlier(Seat seat, String entryId) {
    return LogLines.earlier(campaign.before(entryId), seat.viewer());
  }

  Journal journal(Seat seat) {
    return new Journal(campaign, seat.viewer());
  }
}
