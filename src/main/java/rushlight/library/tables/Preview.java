package rushlight.library.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import rushlight.engine.api.ConfirmationNeeded;
import rushlight.engine.api.Option;
import rushlight.engine.state.Lists;
import rushlight.engine.text.Words;
import rushlight.library.read.Reading;
import rushlight.library.read.found.FoundTable;
import rushlight.library.read.found.Unread;
import rushlight.mechanics.rolltable.AvailableTables;
import rushlight.mechanics.rolltable.NestedRoll;
import rushlight.mechanics.rolltable.RollTable;
import rushlight.text.Message;

/** What was and was not understood in a paste, for the referee to check before it is kept. */
final class Preview {
  private static final int MOST_TABLES = 20;
  private static final int MOST_REMARKS = 10;
  private static final int RESULTS_OF_ONE = 12;
  private static final int RESULTS_OF_MANY = 2;
  private static final int LONGEST = 140;

  private Preview() {}

  /**
   * @param replaced the names of the tables that the campaign already has
   */
  static ConfirmationNeeded of(
      Reading reading, List<RollTable> charts, List<String> replaced, AvailableTables shelf) {
    List<String> lines = new ArrayList<>(few(leftOut(reading), MOST_REMARKS));
    lines.addAll(few(doubts(reading, charts, shelf), MOST_REMARKS));
    if (!replaced.isEmpty()) {
      lines.add("It will replace your “" + String.join("”, “", replaced) + "”.");
    }
    if (charts.size() == 1) {
      lines.addAll(few(results(charts.get(0)), RESULTS_OF_ONE));
      return new ConfirmationNeeded(
          Message.todo(heading(charts.get(0))),
          Message.todo(lines),
          List.of(new Option("yes", Message.of("Keep it"))));
    }
    lines.addAll(few(charts.stream().map(Preview::glimpse).toList(), MOST_TABLES));
    return new ConfirmationNeeded(
        Message.of("{} tables", charts.size()),
        Message.todo(lines),
        List.of(new Option("yes", Message.of("Keep them"))));
  }

  static List<String> leftOut(Reading reading) {
    return reading.found().stream()
        .filter(it -> !(it instanceof FoundTable))
        .map(
            it ->
                it instanceof Unread unread
                    ? "Line %d was not understood (“%s”). %s"
                        .formatted(unread.line(), it.name(), unread.reason())
                    : "“%s” is not a table, and is left out.".formatted(it.name()))
        .toList();
  }

  private static List<String> doubts(
      Reading reading, List<RollTable> charts, AvailableTables shelf) {
    Stream<String> warnings =
        reading.tables().stream()
            .flatMap(
                it ->
                    it.warnings().stream()
                        .map(doubt -> charts.size() == 1 ? doubt : it.name() + ": " + doubt));
    Stream<String> unknown =
        charts.stream()
            .flatMap(chart -> chart.entries().stream())
            .flatMap(result -> NestedRoll.in(result).stream())
            .filter(insert -> insert.isUnknown(shelf))
            .map(
                insert ->
                    "No table is called “%s” yet, so that is left as written."
                        .formatted(insert.text()));
    return Stream.concat(warnings, unknown).distinct().map(doubt -> "Check: " + doubt).toList();
  }

  private static String heading(RollTable chart) {
    return "%s: %s, %s"
        .formatted(chart.name(), chart.notation(), Words.count(chart.results().size(), "result"));
  }

  private static String glimpse(RollTable chart) {
    return heading(chart) + ". " + String.join("; ", few(results(chart), RESULTS_OF_MANY));
  }

  private static List<String> results(RollTable chart) {
    return chart.results().stream().map(it -> it.faces() + ". " + shortened(it.text())).toList();
  }

  private static String shortened(String text) {
    return text.codePointCount(0, text.length()) <= LONGEST
        ? text
        : text.substring(0, text.offsetByCodePoints(0, LONGEST)) + "…";
  }

  private static List<String> few(List<String> lines, int most) {
    return lines.size() <= most
        ? lines
        : Lists.plus(lines.subList(0, most), "and " + (lines.size() - most) + " more");
  }
}
