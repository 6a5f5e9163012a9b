package rushlight.play;

import java.util.stream.Stream;
import rushlight.campaign.Campaign;
import rushlight.campaign.Seat;
import rushlight.game.Command;
import rushlight.game.Entry;
import rushlight.game.Game;
import rushlight.view.LogLines;
import rushlight.view.Printout;
import rushlight.view.Region;

/** A campaign that is in memory, with those who are watching it. Thread-safe. */
public final class Table {
  private final Campaign campaign;
  private final Audience audience;

  Table(Campaign campaign, Audience audience) {
    this.campaign = campaign;
    this.audience = audience;
  }

  public Game game() {
    return campaign.game();
  }

  /** Plays a command, stores it, and then shows it to everyone. */
  public void play(Seat seat, Command command, String key) {
    try {
      campaign.play(seat.viewer(), command, key);
    } finally {
      // Even a refusal may have found that another server has moved the game on.
      audience.push();
    }
  }

  public Stream<Entry> history(Game game) {
    return campaign.history(game);
  }

  public Printout printout() {
    return new Printout(game(), audience.room());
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
