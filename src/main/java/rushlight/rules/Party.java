package rushlight.rules;

import java.util.List;
import java.util.stream.Stream;

/** The characters together, and whatever they share. */
public final class Party extends Entity {
  public static final Kind<Party> KIND = new Kind<>("party", Party::new);
  public static final Field<List<String>> MARCHING_ORDER =
      Field.lines("marching", "Marching order");

  Party(Scene scene, String id) {
    super(scene, id);
  }

  @Override
  public String name() {
    return "The party";
  }

  /** Everyone who is not a foe, the dead and the absent included, in marching order. */
  public List<Creature> everyone() {
    return Stream.concat(
            scene().among(Creature.KIND, get(MARCHING_ORDER)).stream(),
            scene().all(Creature.KIND).stream().filter(who -> !who.isFoe()))
        .distinct()
        .toList();
  }

  /** Those who are at the table, the unfinished included. */
  public List<Creature> present() {
    return everyone().stream().filter(Creature::isPresent).toList();
  }

  /** Those who are adventuring. */
  public List<Creature> members() {
    return everyone().stream().filter(Creature::isInPlay).toList();
  }

  /** The adventuring characters, without their hirelings and animals. */
  public List<Creature> characters() {
    return members().stream().filter(Creature::isCharacter).toList();
  }
}
