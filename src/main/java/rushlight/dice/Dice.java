package rushlight.dice;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Something to roll. Its {@code toString} is notation that reads back as the same thing. */
public sealed interface Dice
    permits Dice.Flat,
        Dice.Pool,
        Dice.Digits,
        Dice.Best,
        Dice.Sum,
        Dice.Times,
        Quotient,
        Successes,
        LabelledDice {
  Roll roll(Faces faces);

  /** The most that it can come to, explosions aside. */
  long highest();

  /** The least that it can come to, explosions aside. */
  long lowest();

  /** How many dice it rolls, before any explode or are re-rolled. */
  int size();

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
        ? new Pool(2, pool.sides, pool.explodes, new Keep(1, higher), pool.rerolls)
        : new Best(List.of(this, this), new Keep(1, higher));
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
    public long lowest() {
      return value;
    }

    @Override
    public int size() {
      return 0;
    }

    @Override
    public String toString() {
      return Integer.toString(value);
    }
  }

  /** Dice of one size. An exploding die is rolled again on its top face, and the chain is added. */
  record Pool(int count, int sides, boolean explodes, Keep keep, Rerolls rerolls) implements Dice {
    public Pool(int count, int sides, boolean explodes, Keep keep) {
      this(count, sides, explodes, keep, Rerolls.NONE);
    }

    public Pool exploding() {
      return new Pool(count, sides, true, keep);
    }

    @Override
    public Roll roll(Faces faces) {
      return keep.from(faces.cast(count, sides).stream().map(die -> chain(die, faces)).toList());
    }

    private Roll chain(Die first, Faces faces) {
      List<Roll> chain = new ArrayList<>();
      Die last = first;
      while (rerolls.faces().passes(last.face()) && (chain.isEmpty() || !rerolls.once())) {
        chain.addAll(List.of(Roll.of(last).dropped(), Roll.sign("→", 0)));
        last = faces.cast(1, sides).get(0);
      }
      chain.add(Roll.of(last));
      while (explodes && last.face() == sides) {
        last = faces.cast(1, sides).get(0);
        chain.addAll(List.of(Roll.sign("→", 0), Roll.of(last)));
      }
      return Roll.together(chain);
    }

    @Override
    public long highest() {
      return (long) keep.count() * endings().max().orElseThrow();
    }

    private IntStream endings() {
      return IntStream.rangeClosed(1, sides).filter(rerolls::canEndOn);
    }

    @Override
    public long lowest() {
      return (long) keep.count() * endings().min().orElseThrow();
    }

    @Override
    public int size() {
      return count;
    }

    @Override
    public String toString() {
      return (count == 1 ? "" : count)
          + "d"
          + sides
          + (explodes ? "!" : "")
          + rerolls
          + keep.outOf(count);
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
    public long lowest() {
      return Long.parseLong("1".repeat(count));
    }

    @Override
    public int size() {
      return count;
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
      return keep.from(among.stream().map(dice -> Brackets.around(dice, faces)).toList());
    }

    @Override
    public long highest() {
      return kept(Dice::highest);
    }

    private long kept(Function<Dice, Long> total) {
      return among.stream()
          .map(total)
          .sorted(keep.highest() ? Comparator.reverseOrder() : Comparator.<Long>naturalOrder())
          .limit(keep.count())
          .reduce(0L, Long::sum);
    }

    @Override
    public long lowest() {
      return kept(Dice::lowest);
    }

    @Override
    public int size() {
      return among.stream().mapToInt(Dice::size).sum();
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
      Roll second = Brackets.around(right, faces);
      Roll signed = new Roll(minus ? -second.total() : second.total(), second.marks());
      return Roll.together(List.of(first, Roll.sign(minus ? "−" : "+", 0), signed));
    }

    @Override
    public long highest() {
      return left.highest() + (minus ? -right.lowest() : right.highest());
    }

    @Override
    public long lowest() {
      return left.lowest() + (minus ? -right.highest() : right.lowest());
    }

    @Override
    public int size() {
      return left.size() + right.size();
    }

    @Override
    public String toString() {
      return left + (minus ? "−" : "+") + Brackets.around(right);
    }
  }

  record Times(Dice dice, int factor) implements Dice {
    @Override
    public Roll roll(Faces faces) {
      Roll roll = Brackets.around(dice, faces);
      return Roll.together(List.of(roll, Roll.sign("× " + factor, roll.total() * (factor - 1))));
    }

    @Override
    public long highest() {
      return dice.highest() * factor;
    }

    @Override
    public long lowest() {
      return dice.lowest() * factor;
    }

    @Override
    public int size() {
      return dice.size();
    }

    @Override
    public String toString() {
      return Brackets.around(dice) + "×" + factor;
    }
  }
}
