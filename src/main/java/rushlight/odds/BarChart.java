package rushlight.odds;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rushlight.dice.Odds;
import rushlight.text.Message;

/**
 * A bar chart of chances. Positions are percentages, so it fits any width and its text stays one
 * size.
 */
record BarChart(Message title, List<Bar> bars, List<Tick> across, List<Tick> up) {
  private static final int MOST_TICKS = 12;
  private static final double FILLED = 0.8;
  private static final List<Double> STEPS = List.of(0.005, 0.01, 0.02, 0.05, 0.1, 0.25);

  /** What is drawn at one place along the bottom: a chance for each series. */
  record Column(String label, List<Double> chances) {}

  record Bar(int series, String x, String y, String width, String height, String title) {}

  record Tick(String at, String label) {}

  static BarChart of(Message title, List<Column> columns) {
    double highest =
        columns.stream().flatMap(it -> it.chances.stream()).mapToDouble(it -> it).max().orElse(1);
    double step =
        STEPS.stream()
            .filter(it -> it * 5 >= highest)
            .findFirst()
            .orElse(STEPS.get(STEPS.size() - 1));
    int steps = (int) Math.ceil(highest / step - Odds.CUT_OFF);
    int widest = columns.stream().mapToInt(it -> it.label.length()).max().orElse(1);
    int every = 1 + (columns.size() * Math.max(2, widest) - 1) / (2 * MOST_TICKS);
    return new BarChart(
        title,
        IntStream.range(0, columns.size())
            .boxed()
            .flatMap(i -> bars(columns.get(i), i, 1.0 / columns.size(), step * steps))
            .toList(),
        IntStream.range(0, columns.size())
            .filter(i -> i % every == 0)
            .mapToObj(i -> new Tick(place((i + 0.5) / columns.size()), columns.get(i).label))
            .toList(),
        IntStream.rangeClosed(0, steps)
            .mapToObj(i -> new Tick(place(1 - (double) i / steps), fine(i * step)))
            .toList());
  }

  static String place(double share) {
    return String.format(Locale.ROOT, "%.2f%%", 100 * share);
  }

  /** A chance to a tenth of a point. */
  static String fine(double chance) {
    String text = String.format(Locale.ROOT, "%.1f", 100 * chance).replace(".0", "");
    if (text.equals("0") && chance > 0) {
      return "<0.1%";
    }
    return text.equals("100") && chance < 1 - Odds.CUT_OFF ? ">99.9%" : text + "%";
  }

  private static Stream<Bar> bars(Column column, int at, double columnWidth, double top) {
    double width = columnWidth * FILLED / column.chances.size();
    return IntStream.range(0, column.chances.size())
        .mapToObj(
            series -> {
              double chance = column.chances.get(series);
              double x = columnWidth * (at + (1 - FILLED) / 2) + series * width;
              return new Bar(
                  series,
                  place(x),
                  place(1 - chance / top),
                  place(width),
                  place(chance / top),
                  column.label + ": " + fine(chance));
            });
  }
}
