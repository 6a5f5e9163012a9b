package rushlight.mechanics.rolltable;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import rushlight.dice.Dice;
import rushlight.dice.Notation;

/**
 * A random table, whether it is the referee's own or came with the game.
 *
 * @param notation the dice whose totals pick a result
 */
public record RollTable(String name, String notation, List<Result> results) {
  private static final int D66 = 36;

  public record Result(int from, int to, String text) {
    /** Such as "3" or "4–6". */
    public String faces() {
      return from == to ? "" + from : from + "–" + to;
    }
  }

  /** A table on which every entry is as likely as another. */
  public static RollTable of(String name, List<String> entries) {
    int size = entries.size();
    // The leading 0 keeps a plain die of 66 sides from being read as two digits.
    return size == D66
        ? numbered(name, "d66", entries, i -> (i / 6 + 1) * 10 + i % 6 + 1)
        : numbered(name, (size == 66 || size == 666 ? "d0" : "d") + size, entries, i -> i + 1);
  }

  /** A table with an entry for each total of these dice, lowest first. */
  public static RollTable of(String name, Dice dice, List<String> entries) {
    int least = (int) dice.highest() - entries.size() + 1;
    return numbered(name, dice.toString(), entries, i -> least + i);
  }

  private static RollTable numbered(
      String name, String dice, List<String> entries, IntUnaryOperator face) {
    return new RollTable(
        name,
        dice,
        IntStream.range(0, entries.size())
            .mapToObj(i -> new Result(face.applyAsInt(i), face.applyAsInt(i), entries.get(i)))
            .toList());
  }

  /** A table of one result needs no die. */
  public Dice dice() {
    return results.size() == 1 ? new Dice.Flat(results.get(0).from) : Notation.dice(notation);
  }

  /** What is written for a total, which is nothing if the table has a gap there. */
  public String at(int total) {
    return results.stream()
        .filter(result -> result.from <= total && total <= result.to)
        .findFirst()
        .map(Result::text)
        .orElse("");
  }

  /** Each different thing that it can give. */
  public List<String> entries() {
    return results.stream().map(Result::text).filter(text -> !text.isEmpty()).distinct().toList();
  }

  public RollTable named(String other) {
    return new RollTable(other, notation, results);
  }

  /** Whether its numbers say nothing that the order of its results does not. */
  public boolean isPlainList() {
    return equals(of(name, results.stream().map(Result::text).toList()));
  }
}
