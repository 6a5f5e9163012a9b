package rushlight.testing;

import java.util.StringJoiner;
import rushlight.engine.run.Entry;
import rushlight.engine.sheet.Sheet;
import rushlight.engine.sheet.Stat;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Field;
import rushlight.engine.state.Viewer;
import rushlight.engine.text.LogText;
import rushlight.text.Language;
import rushlight.text.Message;
import rushlight.text.Span;

/** Sheets and log entries as text that a test can search. */
final class PlainText {
  private PlainText() {}

  static String sheet(Entity thing) {
    Sheet sheet = thing.scene().rules().describe(thing);
    StringJoiner text = new StringJoiner("\n").add(sheet.caption().toString());
    sheet.tags().forEach(tag -> text.add(tag.text().toString() + noted(tag.why().toString())));
    for (Sheet.Box box : sheet.boxes().values()) {
      box.notes().stream().map(Message::toString).toList().forEach(text::add);
      box.stats().forEach(stat -> text.add(shown(thing, stat) + noted(stat.note().toString())));
      box.rows().forEach(row -> text.add(row.title().toString() + noted(row.detail().toString())));
    }
    return text.toString();
  }

  private static String shown(Entity thing, Stat stat) {
    String label =
        stat.field() == null
            ? stat.label().toString()
            : thing.scene().label(stat.field()).toString();
    return label + ": " + (stat.shown() == null ? shown(thing, stat.field()) : stat.shown());
  }

  private static <T> String shown(Entity thing, Field<T> field) {
    return field.type().show(thing.get(field)).toString();
  }

  private static String noted(String note) {
    return note.isEmpty() ? "" : " (" + note + ")";
  }

  static String entry(Entry entry, Viewer by) {
    StringBuilder text = new StringBuilder();
    for (LogText line : entry.lines()) {
      for (Span span : Language.ENGLISH.spans(line.readBy(by))) {
        String die = span.dropped() ? "(%d)" : "[%d]";
        text.append(span.die() ? die.formatted(entry.face(span.text()).value()) : span.text());
      }
      text.append(line.readBy(by).isEmpty() ? "" : "\n");
    }
    return text.toString();
  }
}
