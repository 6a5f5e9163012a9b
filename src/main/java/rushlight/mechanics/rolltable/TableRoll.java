package rushlight.mechanics.rolltable;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rushlight.dice.Dice;
import rushlight.dice.Die;
import rushlight.dice.Roll;
import rushlight.engine.api.Step;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Scene;
import rushlight.engine.text.Words;
import rushlight.text.Message;

/** One look at a table, with the dice and the tables in its result rolled in turn. */
public final class TableRoll {
  private final Step step;
  private final AvailableTables shelf;
  private final Function<Dice, Roll> thrown;
  private final List<Words> working = new ArrayList<>();

  private TableRoll(Step step, Function<Dice, Roll> thrown) {
    this.step = step;
    this.shelf = new AvailableTables(step.scene());
    this.thrown = thrown;
  }

  /** Rolls on a table, and gives the lines that tell of it. */
  public static List<Words> roll(Step step, Entity roller, RollTable chart) {
    TableRoll look =
        new TableRoll(step, dice -> step.roll(roller, Message.todo(chart.name()), dice));
    new NestingLimits(look.shelf).check(chart);
    Roll roll = look.thrown.apply(chart.dice());
    String result = look.filled(chart.at(roll.total()));
    Words heading =
        roll.dice().isEmpty()
            ? Words.of("{}", chart.name())
            : Words.of("{} {}", chart.name(), Words.sum(roll));
    Words told =
        Words.of(
            "{}",
            result.isEmpty() ? "Nothing is written for that roll." : Words.capitalised(result));
    return Stream.concat(Stream.of(heading, told), look.working.stream()).toList();
  }

  /** A result as it is written, by dice that nobody sees. */
  public static String draw(Step step, RollTable chart) {
    return chart.at(unseen(step, chart.name(), chart.dice()).total());
  }

  /** A table's result, filled in unseen. One that cannot be is left as written, so play goes on. */
  public static String fill(Step step, RollTable chart, String result) {
    TableRoll look = new TableRoll(step, dice -> unseen(step, chart.name(), dice));
    return new NestingLimits(look.shelf).fault(chart).isPresent() ? result : look.filled(result);
  }

  /** Each result of a table and of those that it names, with a 1 for whatever is rolled in it. */
  public static List<String> outlines(Scene scene, RollTable chart) {
    AvailableTables shelf = new AvailableTables(scene);
    Set<String> named = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    List<String> results = new ArrayList<>(chart.entries());
    for (int i = 0; i < results.size(); i++) {
      results.set(
          i,
          NestedRoll.replaced(
              results.get(i),
              insert -> {
                if (insert.bracketed() && named.add(insert.text())) {
                  shelf.find(insert.text()).map(RollTable::entries).ifPresent(results::addAll);
                }
                return Optional.of("1");
              }));
    }
    return results;
  }

  private static Roll unseen(Step step, String what, Dice dice) {
    return dice.roll(
        (count, sides) -> {
          List<Integer> faces = IntStream.rangeClosed(1, sides).boxed().toList();
          return Stream.generate(() -> new Die(what, sides, step.pick(what, faces), false))
              .limit(count)
              .toList();
        });
  }

  private String filled(String result) {
    return NestedRoll.replaced(result, this::rolled);
  }

  private Optional<String> rolled(NestedRoll insert) {
    return shelf
        .find(insert.text())
        .filter(chart -> insert.bracketed())
        .map(chart -> filled(draw(step, chart)))
        .or(() -> insert.dice().map(this::total));
  }

  private String total(Dice dice) {
    Roll roll = thrown.apply(dice);
    working.add(Words.of("{}: {}", dice, Words.sum(roll)));
    return Words.figure(roll.total());
  }
}
