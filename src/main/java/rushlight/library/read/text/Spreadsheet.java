package rushlight.library.read.text;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import rushlight.library.read.text.Line.Shape;

/** CSV, with any of the usual separators, as lines. */
public final class Spreadsheet {
  private static final CsvMapper CSV =
      CsvMapper.builder().enable(CsvParser.Feature.WRAP_AS_ARRAY).build();
  private static final Pattern MARKDOWN = Pattern.compile("(?m)^\\|[^|\\n]|^:?---|^#{2,6} ");
  private static final Pattern PREAMBLE = Pattern.compile("(?i)\"?sep=.\"?|#.*+");

  /** A first cell like this shows that the separator is only a sentence's punctuation. */
  private static final Pattern WORDS =
      Pattern.compile(
          "(?i)\\d ?(?:hp|armou?r|str)\\b|\\b(?:hp|hd|ac|str):? ?\\d|^\\d++[.)]? \\p{L}|: ");

  /** A number that the spreadsheet formatted as "6.0" or "1.2E+01". */
  private static final Pattern FORMATTED =
      Pattern.compile("-?\\d{1,9}\\.00?|-?\\d(?:\\.\\d{1,15})?[Ee]\\+0\\d");

  /**
   * Prose seldom has this many commas a line, so a few irregular rows among such rows are allowed.
   */
  private static final int WIDE = 6;

  private static final Pattern DASH = Pattern.compile("[-–—\\s]*+");

  private record Cells(int number, List<String> cells, String raw) {
    long filled() {
      return cells.stream().filter(cell -> !DASH.matcher(cell).matches()).count();
    }

    boolean isSplit() {
      return cells.size() > 1 && (raw.startsWith("\"") || !WORDS.matcher(cells.get(0)).find());
    }
  }

  private Spreadsheet() {}

  /** Empty if the text is not a spreadsheet. */
  public static Optional<List<Line>> lines(List<String> raw) {
    String text = String.join("\n", raw);
    if (MARKDOWN.matcher(text).find()) {
      return Optional.empty();
    }
    return Stream.of('\t', ';', '|', ',')
        .filter(separator -> text.indexOf(separator) >= 0)
        .map(separator -> rows(text, raw, separator))
        .filter(Spreadsheet::isRegular)
        .findFirst()
        .map(rows -> rows.stream().map(Spreadsheet::line).toList());
  }

  private static List<Cells> rows(String text, List<String> raw, char separator) {
    List<Cells> rows = new ArrayList<>();
    CsvSchema schema = CsvSchema.emptySchema().withColumnSeparator(separator);
    String unpadded = text.replace(separator + " \"", separator + "\"");
    try (MappingIterator<List<String>> csv =
        CSV.readerForListOf(String.class).with(schema).readValues(unpadded)) {
      for (int at = 0; csv.hasNextValue() && at < raw.size(); ) {
        List<String> cells = csv.nextValue();
        int breaks = (int) String.join("", cells).chars().filter(c -> c == '\n').count();
        int end = Math.min(raw.size(), at + 1 + breaks);
        Cells row = new Cells(at + 1, cells, String.join("\n", raw.subList(at, end)));
        if (row.filled() > 0 && !(rows.isEmpty() && isPreamble(row))) {
          rows.add(row);
        }
        at = end;
      }
    } catch (IOException unquoted) {
      return List.of();
    }
    return rows;
  }

  private static boolean isPreamble(Cells row) {
    return row.filled() == 1 && PREAMBLE.matcher(row.raw).matches();
  }

  /** Most rows are split: either with no space after the separator, or to one width. */
  private static boolean isRegular(List<Cells> all) {
    List<Cells> rows = all.stream().dropWhile(row -> row.cells.size() == 1).toList();
    List<Cells> split = rows.stream().filter(Cells::isSplit).toList();
    long tight = split.stream().filter(row -> !row.cells.get(1).startsWith(" ")).count();
    int width = split.isEmpty() ? 0 : split.get(0).cells.size();
    long even = split.stream().filter(row -> row.cells.size() == width).count();
    return rows.size() + 3 >= all.size()
        && (tight * 3 > rows.size() * 2L
            || (even > 2 && (width < WIDE ? even == rows.size() : even * 2 > rows.size())));
  }

  private static String unformatted(String cell) {
    return FORMATTED.matcher(cell).matches()
        ? new BigDecimal(cell).stripTrailingZeros().toPlainString()
        : cell;
  }

  private static Line line(Cells row) {
    Limit.COLUMNS.check(row.cells.size());
    List<String> cells =
        row.cells.stream().map(Markup::plain).map(Spreadsheet::unformatted).toList();
    return new Line(row.number, Shape.ROW, cells, row.raw, false);
  }
}
