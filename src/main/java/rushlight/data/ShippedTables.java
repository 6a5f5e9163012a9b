package rushlight.data;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rushlight.rules.prep.RandomTables;
import rushlight.rules.random.Chart;

/** The random tables that come with every game. */
final class ShippedTables {
  private static final String HEADING = "= ";

  private ShippedTables() {}

  /** The first table of each file puts the rest together, and starts pinned. */
  static RandomTables read(String... files) {
    List<List<Chart>> sets = Stream.of(files).map(ShippedTables::charts).toList();
    return new RandomTables(
        sets.stream().flatMap(List::stream).toList(),
        sets.stream().map(set -> set.get(0).name()).toList());
  }

  private static List<Chart> charts(String file) {
    List<String> lines = new RulesFile("common/tables/" + file + ".txt").lines();
    return IntStream.range(0, lines.size())
        .filter(at -> lines.get(at).startsWith(HEADING))
        .mapToObj(
            at ->
                Chart.of(
                    lines.get(at).substring(HEADING.length()),
                    lines.stream()
                        .skip(at + 1L)
                        .takeWhile(line -> !line.startsWith(HEADING))
                        .toList()))
        .toList();
  }
}
