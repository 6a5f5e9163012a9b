package rushlight.library;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rushlight.library.read.found.Found;
import rushlight.library.read.found.RandomTable;
import rushlight.library.read.found.StatBlock;
import rushlight.rules.Words;

/** What a paste held, sorted by kind. */
record Reading(List<Found> found) {
  List<StatBlock> monsters() {
    return all(StatBlock.class);
  }

  List<RandomTable> tables() {
    return all(RandomTable.class);
  }

  <T extends Found> List<T> all(Class<T> kind) {
    return found.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  /** Such as "3 monsters and 1 table", or empty. */
  static String tally(int monsters, int tables) {
    return Stream.of(Words.count(monsters, "monster"), Words.count(tables, "table"))
        .filter(it -> !it.startsWith("0"))
        .collect(Collectors.joining(" and "));
  }
}
