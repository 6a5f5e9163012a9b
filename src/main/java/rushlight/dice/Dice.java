package rushlight.dice;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Something to roll. Its {@code toString} is notation that reads back as the same thing. */
public sealed interface Dice {
  Roll roll(Faces faces);

  /** The most that it can come to, explosions aside. */
  long highest();

  static Pool d(int sides) {
    return of(1, sides);
  }

  static Pool of(int count, int sides) {
    return new Pool(count, sides, false, new Keep(count, true));
  }

  default Dice plus(int amount) {
    return amount == 0 ? this : new Sum(this, amount < 0, new Flat(Math.abs(amount)));
  }

  default Dice times(int factor) {
    return new Times(this, factor);
  }

  /** Rolled twice, keeping the higher or the lower. */
  default Dice twice(boolean higher) {
    return this instanceof Pool pool && pool.count == 1
        ? new Pool(2, pool.sides, pool.explodes, new Keep(1, higher))
        : new Best(List.of(this, this), new Keep(1, higher));
  }

  private static Roll bracketed(Dice dice, Faces faces) {
    Roll roll = dice.roll(faces);
    return dice instanceof Sum
        ? Roll.together(List.of(Roll.sign("(", 0), roll, Roll.sign(")", 0)))
        : roll;
  }

  private static String bracketed(Dice dice) {
    return dice instanceof Sum ? "(" + dice + ")" : dice.toString();
  }

  record Flat(int value) implements Dice {
    @Override
    public Roll roll(Faces faces) {
      return Roll.sign(toString(), value);
    }

    @Override
    public long highest() {
      return value;
    }

    @Override
    public String toString() {
      return Integer.toString(value);
    }
  }

  /** Dice of one size. An exploding die is rolled again on its top face, and the chain is added. */
  record Pool(int count, int sides, boolean explodes, Keep keep) implements Dice {
    public Pool exploding() {
      return new Pool(count, sides, true, keep);
    }

    @Override
    public Roll roll(Faces faces) {
      return keep.from(faces.cast(count, sides).stream().map(die -> chain(die, faces)).toList());
    }

    private Roll chain(Die first, Faces faces) {
      List<Roll> chain = new ArrayList<>(List.of(Roll.of(first)));
      for (Die last = first; explodes && last.face() == sides; ) {
        last = faces.cast(1, sides).get(0);
        chain.addAll(List.of(Roll.sign("→", 0), Roll.of(last)));
      }
      return Roll.together(chain);
    }

    @Override
    public long highest() {
      return (long) keep.count() * sides;
    }

    @Override
    public String toString() {
      return (count == 1 ? "" : count) + "d" + sides + (explodes ? "!" : "") + keep.outOf(count);
    }
  }

  /** Six-sided dice read as the digits of one number: d66 or d666. */
  record Digits(int count) implements Dice {
    @Override
    public Roll roll(Faces faces) {
      List<Die> dice = faces.cast(count, 6);
      int number = dice.stream().mapToInt(Die::face).reduce(0, (sum, face) -> sum * 10 + face);
      return new Roll(number, List.copyOf(dice));
    }

    @Override
    public long highest() {
      return Long.parseLong("6".repeat(count));
    }

    @Override
    public String toString() {
      return "d" + highest();
    }
  }

  /** Several rolls of which only some count. */
  record Best(List<Dice> among, Keep keep) implements Dice {
    @Override
    public Roll roll(Faces faces) {
      return keep.from(among.stream().map(dice -> bracketed(dice, faces)).toList());
    }

    @Override
    public long highest() {
      return among.stream()
          .map(Dice::highest)
          .sorted(keep.highest() ? Comparator.reverseOrder() : Comparator.<Long>naturalOrder())
          .limit(keep.count())
          .reduce(0L, Long::sum);
    }

    @Override
    public String toString() {
      return among.stream().map(Dice::toString).collect(joining(",", "{", "}"))
          + keep.outOf(among.size());
    }
  }

  record Sum(Dice left, boolean minus, Dice right) implements Dice {
    @Override
    public Roll roll(Faces faces) {
      Roll first = left.roll(faces);
      Roll second = bracketed(right, faces);
      Roll signed = new Roll(minus ? -second.total() : second.total(), second.marks());
      return Roll.together(List.of(first, Roll.sign(minus ? "−" : "+", 0), signed));
    }

    @Override
    public long highest() {
      return left.highest()
          + (minus ? -right.roll(Faces.each(sides -> 1)).total() : right.highest());
    }

    @Override
    public String toString() {
      return left + (minus ? "−" : "+") + bracketed(right);
    }
  }

  record Times(Dice dice, int factor) implements Dice {
    @Override
    public Roll roll(Faces faces) {
      Roll roll = bracketed(dice, faces);
      return Roll.together(List.of(roll, Roll.sign("× " + factor, roll.total() * (factor - 1))));
    }

    @Override
    public long highest() {
      return dice.highest() * factor;
    }

    @Override
    public String toString() {
      return bracketed(dice) + "×" + factor;
    }
  }
}
