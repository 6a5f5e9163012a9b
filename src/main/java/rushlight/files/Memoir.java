package rushlight.files;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import rushlight.game.Command;
import rushlight.game.Effect;
import rushlight.game.Entry;
import rushlight.game.Face;
import rushlight.game.Order;
import rushlight.rules.Inputs;
import rushlight.rules.Moment;
import rushlight.rules.Refusal;
import rushlight.rules.Viewer;
import rushlight.rules.Words;
import rushlight.web.Tokens;

/** An entry of the log as a file holds it: all that can be read, and nothing to undo it with. */
record Memoir(
    Viewer by,
    boolean direct,
    Moment moment,
    Entry.Nature nature,
    Entry.Standing standing,
    List<Words> lines,
    List<Face> faces) {

  static Memoir of(Entry entry) {
    Order order = entry.order();
    Entry.Standing standing =
        switch (entry.standing()) {
          case IMPORTED -> Entry.Standing.STANDS;
          case WITHDRAWN -> Entry.Standing.UNDONE;
          default -> entry.standing();
        };
    return new Memoir(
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
        new Order(new Command("", "", Inputs.NONE), by, "", moment, direct),
        faces,
        Effect.NONE,
        lines,
        List.of(),
        List.of(),
        0);
  }
}
