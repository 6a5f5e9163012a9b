package rushlight.modules.odd;

import rushlight.engine.api.Chapter;
import rushlight.engine.api.Part;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.mechanics.creature.Vitals;

/** Someone whose {@link Slots} are all filled is too laden to avoid a blow. */
public final class FullPack implements Part {
  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.GEAR,
        "A full pack",
        Rule.borrowed(
            "While every slot is filled, your HP counts as 0. Drop something and it is back."));
    rules.adjust(
        Vitals.Usable.class,
        (asked, soFar) ->
            soFar.when(
                !asked.who().isFoe() && Slots.free(asked.who()) <= 0, 0, "every slot is full"));
  }
}
