package rushlight.modules.wounds;

import rushlight.engine.api.Step;
import rushlight.engine.state.Field;
import rushlight.engine.state.Scene;
import rushlight.engine.things.Creature;
import rushlight.mechanics.creature.Downfall;
import rushlight.mechanics.creature.Fate;
import rushlight.mechanics.creature.Vitals;
import rushlight.text.Message;

/** What each night of an {@link Infection} costs. */
public interface Toll {
  /** Takes it, tells the log, and kills if it must. */
  void take(Step step, Creature who);

  /** How many nights of it would kill this creature. */
  int fatalNights(Creature who);

  /** Such as "−1 STR". */
  Message cost(Scene scene);

  /** A point off a number, and death at 0. */
  record Wasting(Field<Integer> strength) implements Toll {
    @Override
    public void take(Step step, Creature who) {
      step.tell(Vitals.shift(step, who, strength, -1).harm());
      if (who.get(strength) == 0) {
        Fate.die(step, who, Downfall.of("{} dies of fever", "of fever"));
      }
    }

    @Override
    public int fatalNights(Creature who) {
      return who.get(strength);
    }

    @Override
    public Message cost(Scene scene) {
      return Message.of("−1 {}", scene.label(strength));
    }
  }
}
