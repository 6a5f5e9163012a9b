package rushlight.rules.parts;

import java.util.List;
import rushlight.rules.Creature;
import rushlight.rules.Field;
import rushlight.rules.Inputs;
import rushlight.rules.Option;
import rushlight.rules.Scene;
import rushlight.rules.table.Saves;

/** Asks the referee which of the characters something applies to. */
public final class RollCall {
  private RollCall() {}

  public static List<Creature> everyone(Scene scene) {
    return scene.party().characters();
  }

  public static Field<List<String>> among(Scene scene) {
    return Saves.WHO.among(Option.of(everyone(scene)));
  }

  public static List<Creature> chosen(Scene scene, Inputs inputs) {
    List<Creature> named = scene.among(Creature.KIND, inputs.get(Saves.WHO));
    return named.isEmpty() ? everyone(scene) : named.stream().distinct().toList();
  }
}
