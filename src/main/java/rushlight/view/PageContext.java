package rushlight.view;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Viewer;

/**
 * What the page shows that is not part of the game: the campaign's name, and who is there.
 *
 * @param online the seats that have a page open
 */
public record PageContext(String campaign, String ruleset, List<Viewer> seats, Set<Viewer> online) {
  public Optional<Viewer> playerOf(Entity thing) {
    String seat = thing.seat();
    return seats.stream().filter(it -> it.seat().equals(seat)).findFirst();
  }

  public boolean equalsIgnoringPresence(PageContext other) {
    return campaign.equals(other.campaign) && seats.equals(other.seats);
  }

  public Stream<String> presenceChanges(PageContext earlier) {
    return seats.stream()
        .filter(seat -> online.contains(seat) != earlier.online.contains(seat))
        .map(Viewer::seat);
  }
}
