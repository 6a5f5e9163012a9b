package rushlight.view;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import rushlight.rules.Creature;
import rushlight.rules.Fight;
import rushlight.rules.Group;
import rushlight.rules.Viewer;

/**
 * Whose turn it is, as one seat may know it. While only hidden foes act, the players' marker stays
 * where it was, so the turn leaves no gap.
 */
record Marker(List<Group> groups, Optional<Group> active, int round) {
  static Marker of(Fight fight, Viewer by) {
    List<Group> all = fight.groups();
    int at = fight.active().map(all::indexOf).orElse(-1);
    for (int back = 0; at >= 0 && back < all.size(); back++) {
      Group group = all.get(Math.floorMod(at - back, all.size()));
      int round = fight.round() - (back > at ? 1 : 0);
      if (by.sees(group)) {
        return new Marker(by.seen(all), Optional.of(group).filter(any -> round > 0), round);
      }
    }
    return new Marker(by.seen(all), Optional.empty(), 0);
  }

  String heading() {
    return active.map(group -> "Round " + round + " · " + group).orElse("Initiative");
  }

  Optional<Group> next() {
    int at = active.map(groups::indexOf).orElse(-1);
    return IntStream.range(1, groups.size())
        .mapToObj(ahead -> groups.get((at + ahead) % groups.size()))
        .filter(group -> at >= 0 && group.members().stream().anyMatch(Creature::canAct))
        .findFirst();
  }
}
