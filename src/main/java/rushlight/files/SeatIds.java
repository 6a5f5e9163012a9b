package rushlight.files;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import rushlight.engine.state.Lists;
import rushlight.engine.state.Viewer;

/** Swaps a server's ids for seats with a file's, or back. It leaves alone what people wrote. */
record SeatIds(List<String> from, List<String> to) {
  /** The stored key of every field that holds seats. */
  private static final Set<String> KEYS =
      Set.of(
          "seat",
          "realDice.hands",
          "secret.handout.confidants",
          "secret.waiting.seat",
          "secret.waiting.answers");

  ExportedThing swappedIn(ExportedThing thing) {
    Map<String, Object> values = new HashMap<>(thing.values());
    KEYS.forEach(key -> values.computeIfPresent(key, (same, value) -> swappedValue(value)));
    return new ExportedThing(thing.id(), thing.kind(), values);
  }

  ExportedEntry swappedIn(ExportedEntry entry) {
    Viewer by = entry.by();
    return new ExportedEntry(
        new Viewer(swapped(by.seat()), by.name(), by.referee()),
        entry.direct(),
        entry.moment(),
        entry.nature(),
        entry.standing(),
        Lists.each(entry.lines(), this::swappedIn),
        entry.faces());
  }

  private ExportedEntry.Line swappedIn(ExportedEntry.Line line) {
    return new ExportedEntry.Line(
        line.tone(), line.secret(), swapped(line.confidant()), line.spans(), line.rule());
  }

  private Object swappedValue(Object value) {
    if (value instanceof List<?> members) {
      return members.stream().map(this::swappedValue).toList();
    }
    return value instanceof String id ? swapped(id) : value;
  }

  private String swapped(String id) {
    int place = from.indexOf(id);
    return place < 0 ? id : to.get(place);
  }
}
