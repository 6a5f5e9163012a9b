package rushlight.rules.parts.odd;

import rushlight.rules.Chapter;
import rushlight.rules.Part;
import rushlight.rules.Rule;
import rushlight.rules.Rules;
import rushlight.rules.table.Vitals;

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
