package rushlight.mechanics.rolltable;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import rushlight.engine.api.Refusal;
import rushlight.engine.api.Step;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Field;
import rushlight.engine.state.Kind;
import rushlight.engine.state.Scene;
import rushlight.text.Message;

/** A random table of the referee's. However long it is, it is one thing with a few fields. */
public final class OwnTable extends Entity {
  public static final Kind<OwnTable> KIND = new Kind<>("table", OwnTable::new);

  /** The id of the game's list that it is used in place of, or empty. */
  public static final Field<String> REPLACES = Field.line("table.replaces", "Used in place of");

  public static final int MOST_CHARACTERS = 200_000;
  private static final int MOST_TABLES = 300;
  private static final int MOST_RESULTS = 2_000;
  private static final int LONGEST_RESULT = 2_000;

  /** Other tables find it by name, so that is not left to a hand edit. */
  private static final Field<String> TITLE = Field.line("table.title", "A table's name");

  private static final Field<String> DICE = Field.dice("table.dice", "Dice");
  private static final Field<List<Integer>> FROM = Field.numbers("table.from", "From");
  private static final Field<List<Integer>> TO = Field.numbers("table.to", "To");
  private static final Field<List<String>> TEXTS = Field.lines("table.texts", "Results");

  OwnTable(Scene scene, String id) {
    super(scene, id);
  }

  /** Adds a table to the campaign, in place of any of the same name. */
  public static OwnTable keep(Step step, RollTable chart) {
    OwnTable table = named(step.scene(), chart.name()).orElseGet(() -> create(step));
    table.write(step, chart);
    return table;
  }

  public static Optional<OwnTable> named(Scene scene, String name) {
    return scene.all(KIND).stream().filter(it -> it.name().equalsIgnoreCase(name)).findFirst();
  }

  /** The newest table that is used in place of one of the game's lists. */
  public static Optional<OwnTable> replacing(Scene scene, String list) {
    return scene.all(KIND).stream()
        .filter(it -> it.get(REPLACES).equals(list))
        .reduce((older, newer) -> newer);
  }

  private static OwnTable create(Step step) {
    Refusal.unless(
        step.scene().all(KIND).size() < MOST_TABLES,
        "A campaign can hold " + MOST_TABLES + " tables. Delete some first.");
    return step.create(KIND, "");
  }

  public void write(Step step, RollTable chart) {
    check(chart);
    DICE.type().parse(chart.notation(), Message.todo(chart.name()));
    step.set(this, TITLE, TITLE.type().parse(chart.name(), TITLE.label()));
    step.set(this, DICE, chart.notation());
    step.set(this, FROM, chart.results().stream().map(RollTable.Result::from).toList());
    step.set(this, TO, chart.results().stream().map(RollTable.Result::to).toList());
    step.set(this, TEXTS, chart.results().stream().map(RollTable.Result::text).toList());
  }

  private static void check(RollTable chart) {
    IntSummaryStatistics lengths =
        chart.results().stream().mapToInt(it -> it.text().length()).summaryStatistics();
    Refusal.unless(!chart.name().isBlank(), "A table needs a name.");
    Refusal.unless(!chart.entries().isEmpty(), "“{}” has no results.", chart.name());
    limit(chart, lengths.getCount(), MOST_RESULTS, "results");
    limit(chart, lengths.getMax(), LONGEST_RESULT, "characters in one result");
    limit(chart, lengths.getSum(), MOST_CHARACTERS, "characters in all");
  }

  private static void limit(RollTable chart, long amount, int most, String of) {
    Refusal.unless(
        amount <= most,
        Message.todo(
            String.format(
                Locale.UK,
                "A table can have %,d %s at most; “%s” has %,d.",
                most,
                of,
                chart.name(),
                amount)));
  }

  public RollTable chart() {
    List<Integer> from = get(FROM);
    List<Integer> to = get(TO);
    List<String> texts = get(TEXTS);
    return new RollTable(
        name(),
        get(DICE),
        IntStream.range(0, texts.size())
            .mapToObj(i -> new RollTable.Result(from.get(i), to.get(i), texts.get(i)))
            .toList());
  }

  /** Its dice, or nothing for a table of one result. */
  public String dice() {
    return get(TEXTS).size() == 1 ? "" : get(DICE);
  }

  @Override
  public String name() {
    return get(TITLE);
  }

  @Override
  public boolean isHidden() {
    return true;
  }
}
