package rushlight.rules.parts;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import rushlight.rules.Creature;
import rushlight.rules.Form;
import rushlight.rules.Move;
import rushlight.rules.Panel;
import rushlight.rules.Part;
import rushlight.rules.Rules;
import rushlight.rules.Step;
import rushlight.rules.Viewer;
import rushlight.rules.table.Characters;
import rushlight.rules.table.Gear;

/**
 * Starting gear drawn from a price list: a weapon, perhaps some armour, supplies and oddments.
 *
 * @param room how many items it may give a character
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
    int most = room.applyAsInt(who);
    List<Gear> cheap = list.stream().filter(gear -> gear.price() <= DEAREST).toList();
    List<Gear> armour = cheap.stream().filter(gear -> gear.armour() > 0).toList();
    List<Gear> oddments =
        new ArrayList<>(
            cheap.stream().filter(it -> !it.isWeapon() && it.armour() + it.uses() == 0).toList());
    List<Gear> kit = new ArrayList<>();
    kit.add(step.pick("weapon", cheap.stream().filter(Gear::isWeapon).toList()));
    if (!armour.isEmpty() && step.pick("armoured", List.of(true, true, false))) {
      kit.add(step.pick("armour", armour));
    }
    Stream.of("Rations", "Torches").forEach(name -> Gear.named(list, name).ifPresent(kit::add));
    for (int i = 0; i < ODDMENTS; i++) {
      kit.add(step.pick("oddment", oddments));
      oddments.removeAll(kit);
    }
    if (most > 0) {
      step.tell(
          "{} carries {}", who, kit.stream().limit(most).map(it -> it.giveTo(step, who)).toList());
    }
  }
}
