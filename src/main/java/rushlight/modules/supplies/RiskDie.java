package rushlight.modules.supplies;

import rushlight.dice.Dice;
import rushlight.dice.Roll;
import rushlight.engine.api.Step;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Field;
import rushlight.engine.text.Words;
import rushlight.text.Message;

/**
 * A die that stands for a supply, and steps down when it rolls low: d12 to d4, and then gone.
 *
 * @param name what the game calls it, such as "usage die"
 * @param dropsOn the highest face that steps it down
 */
public record RiskDie(String name, int dropsOn) {
  public static final Field<Integer> SIDES = Field.die("risk.sides", "Die");
  public static final Field<Integer> FULL = Field.die("risk.full", "Die when full");

  /** A choice of die that leaves out "none". */
  public static Field<Integer> size(Field<Integer> die) {
    return die.among(die.type().options().stream().skip(1).toList());
  }

  /** One step larger, as far as d12. */
  public static int larger(int sides) {
    return Math.max(4, Math.min(12, sides + 2));
  }

  /** Gives a thing a full die of this size. */
  public static void fill(Step step, Entity thing, int sides) {
    step.set(thing, FULL, sides);
    step.set(thing, SIDES, sides);
  }

  /** The size of a thing's die, in a word. */
  public static String shown(int sides) {
    return sides == 0 ? "spent" : "d" + sides;
  }

  /** Rolls the die that a thing has of its own. */
  public int roll(Step step, Entity thing) {
    step.set(thing, FULL, Math.max(thing.get(FULL), thing.get(SIDES)));
    return roll(step, thing, SIDES, thing.name());
  }

  /** Rolls the die whose size is in this field, steps it down if need be, and returns its face. */
  public int roll(Step step, Entity thing, Field<Integer> die, String called) {
    int sides = thing.get(die);
    Roll roll = step.roll(thing, Message.todo(name), Dice.d(sides));
    String outcome = "stays d" + sides;
    if (roll.total() <= dropsOn) {
      step.set(thing, die, sides == 4 ? 0 : sides - 2);
      outcome = sides == 4 ? "is spent" : "drops to d" + thing.get(die);
    }
    step.tell(Words.of("{}: {}, and the die {}", called, roll, outcome).numbersOf(thing));
    return roll.total();
  }
}
