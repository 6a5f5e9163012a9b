package rushlight.view.prep;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A monster with the numbers that it would have at this table.
 *
 * @param caption its B/X hit dice, or empty if it was not written with any
 * @param attacks each as "claw 2 × d4"
 */
public record MonsterView(
    String name, String caption, List<Figure> figures, List<String> attacks, List<String> notes) {
  public record Figure(String label, String value) {}

  /** In one line. */
  public String summary() {
    return Stream.concat(figures.stream().map(it -> it.label + " " + it.value), attacks.stream())
        .collect(Collectors.joining(" · "));
  }
}
