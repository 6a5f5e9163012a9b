package rushlight.rulesets.harrow;

import rushlight.engine.api.Step;
import rushlight.engine.state.Scene;
import rushlight.engine.things.Creature;
import rushlight.mechanics.creature.Vitals;
import rushlight.modules.wounds.Toll;
import rushlight.text.Message;

/** A night of infection adds a Wound. That never kills by itself, but the next hit may. */
final class Fever implements Toll {
  @Override
  public void take(Step step, Creature who) {
    step.tell(Vitals.shift(step, who, Wounds.COUNT, 1).harm());
  }

  @Override
  public int fatalNights(Creature who) {
    return Integer.MAX_VALUE;
  }

  @Override
  public Message cost(Scene scene) {
    return Message.of("a Wound");
  }
}
