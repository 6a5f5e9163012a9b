package rushlight.engine.state;

import rushlight.engine.things.Creature;
import rushlight.engine.things.Fight;
import rushlight.engine.things.Group;

/** A point in the game: its time, and the round, the turn and the active group of any fight. */
public record Moment(int time, int round, int turn, String active) {
  public static Moment of(Scene scene) {
    Fight fight = scene.fight();
    return new Moment(
        scene.clock().now(), fight.round(), fight.get(Fight.TURN), fight.get(Fight.ACTIVE));
  }

  public boolean isTurnOf(Creature who) {
    return !active.isEmpty() && active.equals(who.get(Group.MEMBER_OF));
  }
}
