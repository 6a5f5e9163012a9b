package rushlight.modules.supplies;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import rushlight.engine.api.Form;
import rushlight.engine.api.Move;
import rushlight.engine.api.Part;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.sheet.Panel;
import rushlight.engine.state.Viewer;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Item;
import rushlight.engine.things.Quality;
import rushlight.mechanics.creature.Characters;
import rushlight.mechanics.gear.Gear;
import rushlight.modules.odd.Slots;

/**
 * Starting gear drawn from a price list: a weapon, perhaps some armour, supplies and oddments.
 *
 * @param room how many more items a character can carry unharmed, with a bulky one counting as two
 */
public record Kit(List<Gear> list, ToIntFunction<Creature> room) implements Part {
  public static final String ROLL = "kit.roll";
  private static final int DEAREST = 20;
  private static final int ODDMENTS = 2;

  @Override
  public void join(Rules.Builder rules) {
    rules.moves(Move.of(ROLL, Creature.KIND, Kit::offer, (step, who, none) -> issue(step, who)));
  }

  private static List<Form> offer(Creature who, Viewer by) {
    return Form.of("Roll for gear")
        .hint("or buy it in the shop")
        .in(Panel.MAKING)
        .main(true)
        .when(Characters.isReadyToJoin(who) && who.items().isEmpty());
  }

  public void issue(Step step, Creature who) {

    List<Gear> cheap = list.stream().filter(gear -> gear.price() <= DEAREST).toList();
    List<Gear> armour = cheap.stream().filter(gear -> gear.armour() > 0).toList();
    List<Gear> oddments =
        new ArrayList<>(
            cheap.stream().filter(it -> !it.isWeapon() && it.armour() + it.uses() == 0).toList());
    List<Gear> kit = new ArrayList<>();
    kit.add(step.pick("weapon", cheap.stream().filter(Gear::isWeapon).toList()));
    for (Quality supply : List.of(Quality.FOOD, Quality.TORCH)) {
      list.stream().filter(gear -> gear.has(supply)).findFirst().ifPresent(kit::add);
    }
    if (!armour.isEmpty() && step.pick("armoured", List.of(true, true, false))) {
      kit.add(step.pick("armour", armour));
    }
    for (int i = 0; i < ODDMENTS; i++) {
      kit.add(step.pick("oddment", oddments));
      oddments.removeAll(kit);
    }
    give(step, who, kit);
  }

  /** The most needed come first, since what does not fit is left out. */
  private void give(Step step, Creature who, List<Gear> kit) {
    List<Item> carried = new ArrayList<>();
    for (Gear gear : kit) {
      if (Slots.takenBy(gear) <= room.applyAsInt(who)) {
        carried.add(gear.giveTo(step, who));
      }
    }
    if (!carried.isEmpty()) {
      step.tell("{} carries {}", who, carried);
    }
  }
}
