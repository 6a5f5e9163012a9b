package rushlight.mechanics.saves;

import java.util.List;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Option;
import rushlight.engine.state.Field;
import rushlight.engine.state.Scene;
import rushlight.engine.things.Creature;

/** A form's choice of party members. Ticking nobody means everyone. */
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
