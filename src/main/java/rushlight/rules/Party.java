package rushlight.rules;

import java.util.List;

/** The characters together, and whatever they share. */
public final class Party extends Entity {
  public static final Kind<Party> KIND = new Kind<>("party", Party::new);

  Party(Scene scene, String id) {
    super(scene, id);
  }

  @Override
  public String name() {
    return "The party";
  }

  /** Everyone who is not a foe, the dead and the unfinished included. */
  public List<Creature> everyone() {
    return scene().all(Creature.KIND).stream().filter(who -> !who.isFoe()).toList();
  }

  /** Those who are adventuring. */
  public List<Creature> members() {
    return everyone().stream().filter(Creature::isInPlay).toList();
  }
}
