package rushlight.rules.table;

import java.util.List;
import rushlight.dice.Roll;
import rushlight.rules.Creature;
import rushlight.rules.Field;
import rushlight.rules.Scene;
import rushlight.rules.Step;

/** One of a game's saves, tests or checks. */
public interface Save {
  /** Also the key of the stat that its button stands beside. */
  String id();

  /** Such as "Vigor test". */
  String name(Scene scene);

  /** The number to roll against, which a prompt fixes when it is made. */
  int target(Creature who);

  /** What it takes to pass, such as "12 or under". */
  String needs(Scene scene, int target);

  /** Rolls and judges it. {@link Saves} tells the log, and raises the happening. */
  Result roll(Step step, Attempt attempt, Edge edge);

  /** What can be chosen with it. It may ask for more, and read that from the attempt's inputs. */
  default List<Field<?>> asks(Creature who) {
    return List.of(Saves.EDGE);
  }

  record Result(Roll roll, boolean passed) {}
}
