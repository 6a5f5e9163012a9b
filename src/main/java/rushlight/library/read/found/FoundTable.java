package rushlight.library.read.found;

import java.util.List;
import rushlight.text.Message;

/**
 * A table to roll on.
 *
 * @param dice notation whose totals the rows cover
 */
public record FoundTable(String name, String dice, List<Result> rows, List<Message> warnings)
    implements Found {
  public record Result(int from, int to, String text) {}
}
