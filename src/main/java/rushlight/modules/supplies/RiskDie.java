package rushlight.modules.supplies;

import rushlight.dice.Dice;
import rushlight.dice.Roll;
import rushlight.engine.api.Step;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Field;
import rushlight.engine.text.LogText;
import rushlight.text.Message;

/**
 * A die that stands for a supply, and steps down when it rolls low: d12 to d4, and then gone.
 *
 * @param name what the game calls it, such as "usage die"
 * @param title the heading of its rules and of its panel
 * @param dropsOn the highest face that steps it down
 */
public record RiskDie(Message name, Message title, int dropsOn) {
  public static final RiskDie USAGE =
      new RiskDie(Message.of("usage die"), Message.of("Usage dice"), 2);
  public static final RiskDie RISK =
      new RiskDie(Message.of("risk die"), Message.of("Risk dice"), 3);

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
  public static Message shown(int sides) {
    return sides == 0 ? Message.of("spent") : Message.verbatim("d" + sides);
  }

  /** Rolls the die that a thing has of its own. */
  public int roll(Step step, Entity thing) {
    step.set(thing, FULL, Math.max(thing.get(FULL), thing.get(SIDES)));
    return roll(step, thing, SIDES, thing.asMessage());
  }

  /** Rolls the die whose size is in this field, steps it down if need be, and returns its face. */
  public int roll(Step step, Entity thing, Field<Integer> die, Message called) {
    int sides = thing.get(die);
    Roll roll = step.roll(thing, name, Dice.d(sides));
    LogText line = LogText.of("{}: {}, and the die stays d{}", called, roll, sides);
    if (roll.total() <= dropsOn) {
      step.set(thing, die, sides == 4 ? 0 : sides - 2);
      line =
          sides == 4
              ? LogText.of("{}: {}, and the die is spent", called, roll)
              : LogText.of("{}: {}, and the die drops to d{}", called, roll, thing.get(die));
    }
    step.tell(line.numbersOf(thing));
    return roll.total();
  }
}
