package rushlight.mechanics.rolltable;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import rushlight.dice.Dice;
import rushlight.engine.api.Refusal;
import rushlight.engine.state.Lists;
import rushlight.text.Message;

/**
 * Checks a table's worst case before it is rolled: no cycles, and bounded depth, rolls and dice.
 */
public final class NestingLimits {
  private static final int DEEPEST = 8;
  private static final int MOST_ROLLS = 100;
  private static final int MOST_DICE = 200;

  private final AvailableTables tables;
  private final Map<String, Cost> known = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  /** The most that one roll on a table can come to. */
  private record Cost(int depth, int rolls, int dice) {}

  public NestingLimits(AvailableTables tables) {
    this.tables = tables;
  }

  /** Refuses a table that leads back to itself, goes too deep or rolls too much. */
  public void check(RollTable table) {
    known.put(table.name(), cost(table, List.of(table.name())));
  }

  /** Why {@link #check} would refuse. */
  public Optional<Message> fault(RollTable table) {
    try {
      check(table);
      return Optional.empty();
    } catch (Refusal refusal) {
      return Optional.of(refusal.why());
    }
  }

  private Cost cost(RollTable table, List<String> path) {
    checkDepth(path, 0);
    int depth = 0;
    int rolls = 0;
    int dice = 0;
    for (String result : table.entries()) {
      List<Cost> inner = NestedRoll.in(result).stream().map(nested -> cost(nested, path)).toList();
      depth = Math.max(depth, inner.stream().mapToInt(Cost::depth).max().orElse(0));
      rolls = Math.max(rolls, inner.stream().mapToInt(Cost::rolls).sum());
      dice = Math.max(dice, inner.stream().mapToInt(Cost::dice).sum());
    }
    checkDepth(path, depth);
    Refusal.unless(
        rolls <= MOST_ROLLS,
        "One result can set off {} rolls at most; “{}” could set off {}.",
        MOST_ROLLS,
        table.name(),
        rolls);
    Refusal.unless(
        dice <= MOST_DICE,
        "One result can roll {} dice at most; “{}” could roll {}.",
        MOST_DICE,
        table.name(),
        dice);
    return new Cost(depth + 1, rolls + 1, dice);
  }

  private Cost cost(NestedRoll nested, List<String> path) {
    String name = nested.text();
    if (!nested.bracketed() || !tables.has(name)) {
      return new Cost(0, 1, nested.dice().map(Dice::size).orElse(0));
    }
    if (!known.containsKey(name)) {
      RollTable table = tables.find(name).orElseThrow();
      List<String> further = Lists.plus(path, table.name());
      Refusal.unless(
          !path.contains(table.name()),
          "“{}” refers to itself: {}.",
          table.name(),
          String.join(" → ", further));
      known.put(name, cost(table, further));
    }
    return requireNonNull(known.get(name));
  }

  private static void checkDepth(List<String> path, int below) {
    Refusal.unless(
        path.size() + below <= DEEPEST,
        "Tables can be nested {} deep at most; “{}” goes deeper.",
        DEEPEST,
        path.get(0));
  }
}
