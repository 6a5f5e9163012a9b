package rushlight.engine.things;

import java.util.List;
import rushlight.engine.api.Happening;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Field;
import rushlight.engine.state.Kind;
import rushlight.engine.state.Lists;
import rushlight.engine.state.Scene;
import rushlight.text.Message;

/** Those who take their turn together: a whole side, or one creature. */
public final class Group extends Entity {
  public static final Kind<Group> KIND = new Kind<>("group", Group::new);

  public static final String PARTY = "The party";
  public static final String FOES = "Foes";

  public static final Field<Integer> INITIATIVE = Field.number("initiative", "Initiative", -99, 99);
  public static final Field<Boolean> ROLLED = Field.flag("rolled", "Rolled");

  /** On a creature: its group, or empty while it is out of the fight. */
  public static final Field<String> MEMBER_OF = Field.line("group", "Group").observable();

  /** This group's turn is over, or has been skipped. */
  public record TurnEnded(Group group, int turn) implements Happening {}

  Group(Scene scene, String id) {
    super(scene, id);
  }

  public List<Creature> members() {
    return Lists.those(scene().all(Creature.KIND), who -> who.get(MEMBER_OF).equals(id()));
  }

  /** The members that are not hidden, or all of them if the whole group is hidden. */
  public List<Creature> membersShown() {
    return isHidden() ? members() : Lists.those(members(), who -> !who.isHidden());
  }

  /** A side has a stored name. A group of one creature has none, and shows the creature's. */
  public boolean isSide() {
    return !get(NAME).isEmpty();
  }

  @Override
  public Message title() {
    return isSide() ? sideTitle(get(NAME)) : Message.list(Lists.each(members(), Creature::title));
  }

  /** The two usual sides are stored under their English names, which serve as their ids. */
  public static Message sideTitle(String side) {
    return switch (side) {
      case PARTY -> Message.of(PARTY);
      case FOES -> Message.of(FOES);
      default -> Message.name(side);
    };
  }

  @Override
  public boolean isHidden() {
    return members().stream().allMatch(Creature::isHidden);
  }
}
