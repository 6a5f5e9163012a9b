package rushlight.library.read;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import rushlight.library.read.found.Found;
import rushlight.library.read.found.FoundTable;
import rushlight.library.read.found.StatBlock;

/** Short ways to read a paste that should hold one kind of thing. */
public final class Pasted {
  private Pasted() {}

  public static <T extends Found> List<T> all(Class<T> kind, String text) {
    List<Found> found = Paste.read(text);
    assertThat(found).hasOnlyElementsOfType(kind);
    return found.stream().map(kind::cast).toList();
  }

  public static <T extends Found> T one(Class<T> kind, String text) {
    List<T> found = all(kind, text);
    assertThat(found).hasSize(1);
    return found.get(0);
  }

  public static StatBlock monster(String text) {
    return one(StatBlock.class, text);
  }

  /** As "2 claw d4; or bite d8". */
  static String attacks(StatBlock monster) {
    return monster.attacks().stream()
        .map(
            it ->
                (it.alternative() ? "or " : "")
                    + (it.times() > 1 ? it.times() + " " : "")
                    + it.name()
                    + " "
                    + it.dice())
        .map(String::strip)
        .collect(joining("; "));
  }

  /** As "d6: 1-2 Rain; 3-6 Fog". */
  static String rows(FoundTable table) {
    return table.rows().stream()
        .map(it -> it.from() + (it.to() == it.from() ? "" : "-" + it.to()) + " " + it.text())
        .collect(joining("; ", table.dice() + ": ", ""));
  }
}
