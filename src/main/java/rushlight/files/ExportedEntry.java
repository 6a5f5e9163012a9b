package rushlight.files;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Refusal;
import rushlight.engine.run.Command;
import rushlight.engine.run.Entry;
import rushlight.engine.run.Face;
import rushlight.engine.run.IssuedCommand;
import rushlight.engine.run.StateDelta;
import rushlight.engine.state.Moment;
import rushlight.engine.state.Viewer;
import rushlight.engine.text.Words;
import rushlight.web.Tokens;

/** An entry of the log as a file holds it: all that can be read, and nothing to undo it with. */
record ExportedEntry(
    Viewer by,
    boolean direct,
    Moment moment,
    Entry.Nature nature,
    Entry.Standing standing,
    List<Words> lines,
    List<Face> faces) {

  static ExportedEntry of(Entry entry) {
    IssuedCommand order = entry.order();
    Entry.Standing standing =
        switch (entry.standing()) {
          case IMPORTED -> Entry.Standing.STANDS;
          case WITHDRAWN -> Entry.Standing.UNDONE;
          default -> entry.standing();
        };
    return new ExportedEntry(
        order.by(),
        order.direct(),
        order.moment(),
        entry.nature(),
        standing,
        entry.lines(),
        entry.faces());
  }

  void check() {
    Set<String> rolled = faces.stream().map(Face::name).collect(Collectors.toSet());
    Refusal.unless(
        lines.stream()
            .flatMap(line -> line.spans().stream())
            .allMatch(span -> !span.die() || rolled.contains(span.text())),
        "An entry of the log shows a die that is not among its “faces”.");
  }

  Entry entry(long number) {
    return new Entry(
        number,
        "x" + Tokens.id(),
        "",
        nature,
        standing == Entry.Standing.STANDS ? Entry.Standing.IMPORTED : standing,
        new IssuedCommand(new Command("", "", Inputs.NONE), by, "", moment, direct),
        faces,
        StateDelta.NONE,
        lines,
        List.of(),
        List.of(),
        0);
  }
}
