package rushlight.rulesets.oddbx;

import rushlight.rules.Answer;
import rushlight.rules.Creature;
import rushlight.rules.Step;
import rushlight.rules.Words;
import rushlight.rules.parts.bx.Cure;
import rushlight.rules.parts.odd.ShortRest;
import rushlight.rules.parts.odd.Tending;
import rushlight.rules.table.Vitals;

/** A cure restores STR, except to the deprived, and counts as tending. */
final class StrengthCure implements Cure {
  @Override
  public int need(Creature who) {
    int lost = who.ask(new ShortRest.Denied(who)) ? 0 : OddBx.STR.lost(who);
    return lost + (Tending.isUntended(who) ? URGENT : 0);
  }

  @Override
  public void restore(Step step, Creature who, int amount) {
    Answer<Boolean> denied = step.scene().ask(new ShortRest.Denied(who));
    step.tell(
        denied.value()
            ? Words.of("{} is {}, and recovers nothing", who, denied.why())
            : Vitals.regain(step, who, OddBx.STR.now(), amount));
    if (Tending.isUntended(who)) {
      Tending.mark(step, who);
    }
  }
}
