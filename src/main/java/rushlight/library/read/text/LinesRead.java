package rushlight.library.read.text;

import java.util.List;
import rushlight.library.read.found.Found;

/**
 * What was read from some lines.
 *
 * @param end the index of the first line that was not used
 */
public record LinesRead(List<? extends Found> found, int end) {
  public static LinesRead of(Found one, int end) {
    return new LinesRead(List.of(one), end);
  }
}
