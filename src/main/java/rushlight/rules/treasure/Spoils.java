package rushlight.rules.treasure;

import java.util.ArrayList;
import java.util.List;
import rushlight.rules.Creature;
import rushlight.rules.Entity;
import rushlight.rules.Field;
import rushlight.rules.Form;
import rushlight.rules.Happening;
import rushlight.rules.Inputs;
import rushlight.rules.Item;
import rushlight.rules.Lists;
import rushlight.rules.Move;
import rushlight.rules.Part;
import rushlight.rules.Prompt;
import rushlight.rules.Question;
import rushlight.rules.Rules;
import rushlight.rules.Scene;
import rushlight.rules.Step;
import rushlight.rules.Viewer;
import rushlight.rules.Words;
import rushlight.rules.fight.Initiative;
import rushlight.rules.fight.Monster;
import rushlight.rules.table.Fate;
import rushlight.rules.table.Handing;
import rushlight.rules.table.Inventory;
import rushlight.rules.table.Stash;

/** When a fight ends, offers the referee what the beaten foes carried and what they guarded. */
public final class Spoils implements Part {
  private static final Field<List<String>> HOARDS = Field.lines("spoils.hoards", "Hoards");

  /** It holds the foes' gear, so dismissing it leaves that behind. */
  public static final Move<Prompt> OFFER =
      Move.of("spoils.reveal", Prompt.KIND, Spoils::offer, Spoils::reveal);

  /** A beaten foe is about to be stripped of its gear. */
  public record Searched(Creature foe) implements Happening {}

  /** Which hoards go with these foes, now that their fight is over? */
  public record Won(Scene scene, List<Creature> foes) implements Question.Which<Hoard> {}

  @Override
  public void join(Rules.Builder rules) {
    rules.moves(OFFER);
    rules.after(Initiative.Ended.class, Spoils::collect);
  }

  private static void collect(Step step, Initiative.Ended ended) {
    List<Creature> beaten =
        ended.foes().stream()
            .filter(foe -> foe.isDead() || !(foe.canAct() || foe.is(Fate.FLED)))
            .toList();
    beaten.forEach(foe -> step.raise(new Searched(foe)));
    List<Item> gear = beaten.stream().flatMap(foe -> Stash.lootOf(foe).stream()).toList();
    List<Hoard> hoards =
        new ArrayList<>(
            step.scene().all(Hoard.KIND).stream().filter(it -> it.is(Hoard.GUARDED)).toList());
    hoards.addAll(
        Lists.those(
            step.scene().ask(new Won(step.scene(), ended.foes())).value(),
            it -> !it.is(Hoard.GUARDED)));
    if (gear.isEmpty() && hoards.isEmpty()) {
      return;
    }
    Prompt prompt = step.askReferee(OFFER, "Loot");
    hoards.forEach(hoard -> step.set(hoard, Hoard.GUARDED, false));
    if (!gear.isEmpty()) {
      hoards.add(heap(step, gear, prompt));
    }
    step.set(prompt, HOARDS, hoards.stream().map(Hoard::id).toList());
  }

  private static Hoard heap(Step step, List<Item> gear, Prompt prompt) {
    Hoard heap = step.create(Hoard.KIND, "Spoils", prompt);
    step.set(heap, Entity.SECRET, true);
    for (Item item : gear.stream().limit(Inventory.MOST_ITEMS).toList()) {
      Entity foe = item.owner();
      boolean nameless = Monster.Weapon.isNondescript(item) && !foe.isHidden();
      step.set(
          item,
          Entity.NAME,
          nameless ? foe.get(Entity.NAME) + "’s weapon" : Words.capitalised(item.name()));
      step.set(item, Item.ATTACKS, 1);
      Handing.move(step, item, heap);
    }
    return heap;
  }

  private static List<Hoard> unfound(Prompt prompt) {
    return prompt.scene().among(Hoard.KIND, prompt.get(HOARDS)).stream()
        .filter(Hoard::isHidden)
        .toList();
  }

  private static List<Form> offer(Prompt prompt, Viewer by) {
    List<String> finds = unfound(prompt).stream().map(Hoard::summary).toList();
    return Form.of("Reveal the loot").hint(String.join("; ", finds)).when(!finds.isEmpty());
  }

  private static void reveal(Step step, Prompt prompt, Inputs none) {
    unfound(prompt).forEach(hoard -> hoard.reveal(step));
  }
}
