package rushlight.view.table;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import rushlight.engine.state.Viewer;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Fight;
import rushlight.engine.things.Group;
import rushlight.text.Message;

/**
 * Whose turn it is, as one seat may know it. While only hidden foes act, the players' marker stays
 * where it was, so the turn leaves no gap.
 */
public record TurnMarker(List<Group> groups, Optional<Group> active, int round) {
  public static TurnMarker of(Fight fight, Viewer by) {
    List<Group> shown = by.seen(fight.groups());
    List<String> turns =
        Stream.concat(fight.hadTheirTurn().stream(), fight.yetToAct().stream()).toList();
    List<Group> all = fight.scene().among(Group.KIND, turns);
    int at = fight.active().map(all::indexOf).orElse(-1);
    for (int back = 0; at >= 0 && back < all.size(); back++) {
      Group group = all.get(Math.floorMod(at - back, all.size()));
      int round = fight.round() - (back > at ? 1 : 0);
      if (by.referee() || (back == 0 ? !fight.actsInSecret(group) : isSeenToAct(group, by))) {
        return new TurnMarker(shown, Optional.of(group).filter(any -> round > 0), round);
      }
    }
    return new TurnMarker(shown, Optional.empty(), 0);
  }

  private static boolean isSeenToAct(Group group, Viewer by) {
    return by.seen(group.members()).stream().anyMatch(Creature::canAct);
  }

  public Message heading() {
    return active
        .map(group -> Message.of("Round {} · {}", round, group))
        .orElse(Message.of("Initiative"));
  }

  Optional<Group> next() {
    return active.stream()
        .map(group -> group.scene().fight())
        .flatMap(
            fight ->
                Stream.concat(
                    fight.scene().among(Group.KIND, fight.yetToAct()).stream(), groups.stream()))
        .filter(group -> groups.contains(group) && !active.equals(Optional.of(group)))
        .filter(group -> group.membersShown().stream().anyMatch(group.scene().fight()::takesTurns))
        .findFirst();
  }
}
