package rushlight.view;

import java.util.List;
import java.util.Optional;
import rushlight.rules.Entity;
import rushlight.rules.Viewer;

/** What the page shows that is not part of the game: the campaign's name, and who is there. */
public record Room(String campaign, String ruleset, List<Occupant> occupants) {
  public record Occupant(Viewer seat, boolean online) {}

  List<Viewer> seats() {
    return occupants.stream().map(Occupant::seat).toList();
  }

  Optional<Occupant> playerOf(Entity thing) {
    return occupants.stream().filter(it -> it.seat.seat().equals(thing.seat())).findFirst();
  }
}
