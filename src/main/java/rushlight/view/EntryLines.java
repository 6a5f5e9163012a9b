package rushlight.view;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import rushlight.game.Entry;
import rushlight.game.Side;
import rushlight.rules.Viewer;
import rushlight.rules.Words;

/** One entry of the log, as a region for each way in which seats read it. */
final class EntryLines {

  private final Entry entry;
  private final Set<Side> open;
  private final Optional<Region> forReferee;
  private final Optional<Region> forPlayers;

  /**
   * The few seats that read it otherwise: its author, who may undo it, and whoever is confided in.
   */
  private final List<String> personal;

  /** {@code open} is the sides whose dice in it can still be re-rolled. */
  EntryLines(Entry entry, Set<Side> open) {
    this.entry = entry;
    this.open = open;
    String id = "entry-" + entry.id();
    this.forReferee = region(id, Viewer.TABLE);
    this.forPlayers = region(id, Viewer.ANY_PLAYER);
    Viewer author = entry.order().by();
    boolean hasButton =
        !author.referee() && (entry.mayBeUndoneBy(author) || entry.mayBeRedoneBy(author));
    this.personal =
        List.copyOf(
            Stream.concat(
                    Stream.of(author.seat()).filter(seat -> hasButton),
                    entry.lines().stream().map(Words::confidant))
                .filter(seat -> !seat.isEmpty())
                .toList());
  }

  Entry entry() {
    return entry;
  }

  boolean shows(Entry now, Set<Side> openNow) {
    return entry.standing() == now.standing() && open.equals(openNow);
  }

  Optional<Region> seenBy(Viewer by) {
    if (by.referee()) {
      return forReferee;
    }
    return personal.contains(by.seat()) || by.isSpectator()
        ? region("entry-" + entry.id(), by)
        : forPlayers;
  }

  private Optional<Region> region(String id, Viewer by) {
    return entry.isSeenBy(by)
        ? Optional.of(Region.of(id, "play/entry", new EntryReading(entry, open, by)))
        : Optional.empty();
  }
}
