package rushlight.mechanics.creature;

import java.util.Optional;
import rushlight.dice.Roll;
import rushlight.engine.api.Happening;
import rushlight.engine.text.Labelled;
import rushlight.engine.text.LogText;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Item;

/**
 * Damage that has reached a creature. What it does is up to the game's own harm part.
 *
 * @param how the dice that it came from, for the log
 * @param pierces whether it ignores armour
 */
public record Hit(
    Creature target,
    int amount,
    LogText how,
    Manner manner,
    boolean pierces,
    Optional<Creature> attacker,
    Optional<Item> weapon)
    implements Happening {

  public enum Manner implements Labelled {
    MELEE,
    RANGED,
    MAGIC,
    MENTAL,
    OTHER
  }

  public static Hit of(Creature target, Roll roll, Manner manner) {
    Roll damage = roll.notBelowZero();
    return of(target, damage.total(), LogText.sum(damage), manner);
  }

  public static Hit of(Creature target, int amount, LogText how, Manner manner) {
    return new Hit(
        target, Math.max(0, amount), how, manner, false, Optional.empty(), Optional.empty());
  }

  public Hit piercing() {
    return new Hit(target, amount, how, manner, true, attacker, weapon);
  }

  public Hit from(Creature striker, Optional<Item> with) {
    boolean through = pierces || with.filter(it -> it.is(Item.PIERCES)).isPresent();
    return new Hit(target, amount, how, manner, through, Optional.of(striker), with);
  }
}
