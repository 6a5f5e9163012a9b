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
import rushlight.engine.state.Lists;
import rushlight.engine.state.Moment;
import rushlight.engine.state.Viewer;
import rushlight.engine.text.LogText;
import rushlight.engine.text.Tone;
import rushlight.text.Language;
import rushlight.text.Message;
import rushlight.text.Span;
import rushlight.web.Tokens;

/** An entry of the log as a file holds it: all that can be read, and nothing to undo it with. */
record ExportedEntry(
    Viewer by,
    boolean direct,
    Moment moment,
    Entry.Nature nature,
    Entry.Standing standing,
    List<Line> lines,
    List<Face> faces) {

  /** A line as the English that it reads as, so that any program can show it. */
  record Line(Tone tone, boolean secret, String confidant, List<Span> spans, String rule) {
    static Line of(LogText words) {
      List<Span> spans = Language.ENGLISH.spans(words.message());
      return new Line(words.tone(), words.secret(), words.confidant(), spans, words.rule());
    }

    LogText words() {
      return new LogText(tone, secret, confidant, Message.ofSpans(spans), rule);
    }
  }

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
        Lists.each(entry.lines(), Line::of),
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
        Lists.each(lines, Line::words),
        List.of(),
        List.of(),
        0);
  }
}
