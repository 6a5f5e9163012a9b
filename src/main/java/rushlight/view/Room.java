package rushlight.view;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import rushlight.rules.Entity;
import rushlight.rules.Viewer;

/**
 * What the page shows that is not part of the game: the campaign's name, and who is there.
 *
 * @param online the seats that have a page open
 */
public record Room(String campaign, String ruleset, List<Viewer> seats, Set<Viewer> online) {
  Optional<Viewer> playerOf(Entity thing) {
    String seat = thing.seat();
    return seats.stream().filter(it -> it.seat().equals(seat)).findFirst();
  }

  boolean isAlikeButForPresence(Room other) {
    return campaign.equals(other.campaign) && seats.equals(other.seats);
  }

  Stream<String> comingsAndGoings(Room earlier) {
    return seats.stream()
        .filter(seat -> online.contains(seat) != earlier.online.contains(seat))
        .map(Viewer::seat);
  }
}
