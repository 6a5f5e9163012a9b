package rushlight.rules.table;

import java.util.List;
import rushlight.rules.Creature;
import rushlight.rules.Field;
import rushlight.rules.Inputs;
import rushlight.rules.Option;
import rushlight.rules.Scene;

/** Asks which of the party something applies to. To tick nobody is to mean everyone. */
public record RollCall(Scene scene, List<Creature> everyone) {
  public static final Field<List<String>> WHO = Field.lines("who", "Who (none for everyone)");

  public static RollCall ofCharacters(Scene scene) {
    return new RollCall(scene, scene.party().characters());
  }

  /** Hirelings and animals too. */
  public static RollCall ofMembers(Scene scene) {
    return new RollCall(scene, scene.party().members());
  }

  public Field<List<String>> field() {
    return WHO.among(Option.of(everyone));
  }

  public List<Creature> chosen(Inputs inputs) {
    List<Creature> named = scene.among(Creature.KIND, inputs.get(WHO));
    return named.isEmpty() ? everyone : named.stream().distinct().toList();
  }
}
