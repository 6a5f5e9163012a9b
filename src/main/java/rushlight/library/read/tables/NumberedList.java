package rushlight.library.read.tables;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rushlight.library.read.found.FoundTable;
import rushlight.library.read.text.Line;
import rushlight.library.read.text.Line.Shape;
import rushlight.library.read.text.LinesRead;

/** Reads a table written as lines that start with their numbers. */
public final class NumberedList {
  private static final int LOOK_AHEAD = 6;
  private static final Pattern INNER_KEY = Pattern.compile(" (\\d{1,3})[.)]? (?=\\p{L})");

  private final List<Line> lines;

  public NumberedList(List<Line> lines) {
    this.lines = lines;
  }

  public Optional<LinesRead> at(int start, String title) {
    Optional<RowKey.NumberedLine> first = numbered(start);
    if (first.isEmpty()) {
      return Optional.empty();
    }
    TableBuilder rows = new TableBuilder();
    rows.add(first.get().key(), first.get().text());
    int end = start + 1;
    while (end < lines.size() && takes(rows, first.get(), end)) {
      end++;
    }
    FoundTable table = unfolded(rows.table(title, title), title);
    return table.rows().size() < 2 ? Optional.empty() : Optional.of(LinesRead.of(table, end));
  }

  private boolean takes(TableBuilder rows, RowKey.NumberedLine first, int at) {
    Line line = lines.get(at);
    if (line.is(Shape.HEADING) || (line.is(Shape.ROW) && numbered(at).isEmpty())) {
      return false;
    }
    Optional<RowKey.NumberedLine> numbered = numbered(at);
    // Markdown lets every item be numbered 1.
    if (numbered.isPresent() && isFirst(at) && isFirst(at - 1)) {
      rows.add(new RowKey(rows.size() + 1, rows.size() + 1), numbered.get().text());
      return true;
    }
    boolean resumes = resumes(rows.last(), at + 1);
    if (numbered.filter(it -> isRow(it, first, rows.last(), resumes)).isPresent()) {
      rows.add(numbered.get().key(), numbered.get().text());
      return true;
    }
    boolean nextTitle = line.isTitle() && at + 1 < lines.size() && numbered(at + 1).isPresent();
    boolean wrapped = resumes || (!line.afterGap() && numbered.isEmpty() && !nextTitle);
    if (wrapped) {
      rows.wrap(line.text());
    }
    return wrapped;
  }

  /** A wrapped line may start with a number too, as in "10 feet deep". */
  private static boolean isRow(
      RowKey.NumberedLine numbered, RowKey.NumberedLine first, RowKey last, boolean resumes) {
    if (numbered.key().follows(last) || (numbered.key().to() == 0 && last.to() < 10)) {
      return numbered.marked() || !first.marked() || !resumes;
    }
    return numbered.key().from() > first.key().from()
        && ((numbered.marked() && first.marked()) || !resumes);
  }

  /** Whether the row after this one turns up within a few lines. */
  private boolean resumes(RowKey last, int from) {
    for (int at = from; at < Math.min(lines.size(), from + LOOK_AHEAD); at++) {
      Optional<RowKey> key = numbered(at).map(RowKey.NumberedLine::key);
      if (key.filter(it -> it.follows(last)).isPresent()) {
        return true;
      }
      if (lines.get(at).is(Shape.HEADING) || key.filter(it -> it.from() == 1).isPresent()) {
        return false;
      }
    }
    return false;
  }

  private boolean isFirst(int at) {
    return lines.get(at).text().startsWith("1. ");
  }

  private Optional<RowKey.NumberedLine> numbered(int at) {
    Line line = lines.get(at);
    return line.is(Shape.HEADING) ? Optional.empty() : RowKey.leading(line.text());
  }

  /** Columns copied from a PDF run together: "1 Bald 4 Long", "2 Curly 5 Oily", "3 Lank 6 Wavy". */
  private static FoundTable unfolded(FoundTable table, String title) {
    TableBuilder rows = new TableBuilder();
    int height = table.rows().size();
    for (FoundTable.Result row : table.rows()) {
      Matcher inner = INNER_KEY.matcher(row.text());
      int face = row.from();
      int from = 0;
      while (inner.find()) {
        if (Integer.parseInt(inner.group(1)) == face + height) {
          rows.add(
              new RowKey(face, face),
              row.text().substring(from, inner.start()).replaceFirst(",$", ""));
          face += height;
          from = inner.end();
        }
      }
      if (from == 0) {
        return table;
      }
      rows.add(new RowKey(face, face), row.text().substring(from));
    }
    return rows.table(table.name(), title);
  }
}
