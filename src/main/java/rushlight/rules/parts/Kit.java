package rushlight.rules.parts;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import rushlight.rules.Creature;
import rushlight.rules.Step;
import rushlight.rules.table.Gear;

/** Starting gear drawn from a price list: a weapon, perhaps some armour, supplies and oddments. */
public record Kit(List<Gear> list) {
  private static final int DEAREST = 20;
  private static final int ODDMENTS = 2;

  /** Gives a character what they may use of that, and no more than so many items. */
  public void issue(Step step, Creature who, int most) {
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
