package rushlight.library.read.found;

import java.util.List;

/**
 * A table to roll on.
 *
 * @param dice notation whose totals the rows cover
 */
public record FoundTable(String name, String dice, List<Result> rows, List<String> warnings)
    implements Found {
  public record Result(int from, int to, String text) {}
}
