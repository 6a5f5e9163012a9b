package rushlight.files;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import rushlight.engine.text.PlainText;
import rushlight.view.sheet.PrintView;

/** The roster for a spreadsheet: a row for each character, and a column for each value. */
final class RosterCsv {
  private static final CsvMapper CSV =
      CsvMapper.builder().enable(CsvGenerator.Feature.ALWAYS_QUOTE_STRINGS).build();

  /** Tells a spreadsheet that the file is UTF-8. */
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private static final Pattern NUMBER = Pattern.compile("[-+]?\\d+");

  /** Also after a mark at which a spreadsheet in another country would start a new cell. */
  private static final Pattern FORMULA =
      Pattern.compile("(^|[;\\t\\r\\n])(?=[\\s\\p{Z}\"]{0,200}[-+=@＝＋－＠])");

  private RosterCsv() {}

  static String of(List<PrintView> sheets) throws IOException {
    List<Map<String, String>> rows = sheets.stream().map(RosterCsv::row).toList();
    List<String> columns =
        Stream.concat(Stream.of("Name"), rows.stream().flatMap(row -> row.keySet().stream()))
            .distinct()
            .toList();
    List<List<String>> lines = new ArrayList<>(List.of(cells(columns.stream())));
    rows.forEach(row -> lines.add(cells(columns.stream().map(it -> row.getOrDefault(it, "")))));
    return BYTE_ORDER_MARK + CSV.writeValueAsString(lines);
  }

  private static Map<String, String> row(PrintView sheet) {
    Map<String, String> row = new LinkedHashMap<>();
    row.put("Name", sheet.name());
    row.put("Player", sheet.player());
    row.put("Summary", sheet.caption());
    row.put("State", String.join(", ", sheet.tags()));
    sheet.figures().forEach(figure -> put(row, figure));
    for (PrintView.Box box : sheet.boxes()) {
      box.lines().forEach(figure -> put(row, figure));
      if (!box.rows().isEmpty()) {
        row.putIfAbsent(
            box.title(), box.rows().stream().map(RosterCsv::words).collect(joining(", ")));
      }
    }
    return row;
  }

  private static void put(Map<String, String> row, PrintView.Figure figure) {
    row.putIfAbsent(figure.label(), figure.text().replaceFirst("^−(?=\\d+$)", "-"));
    if (!figure.max().isEmpty()) {
      row.putIfAbsent("Maximum " + figure.label(), figure.max());
    }
  }

  private static String words(PrintView.Row row) {
    return row.detail().isEmpty() ? row.title() : row.title() + " (" + row.detail() + ")";
  }

  private static List<String> cells(Stream<String> texts) {
    return texts
        .map(PlainText::withoutControls)
        .map(it -> NUMBER.matcher(it).matches() ? it : FORMULA.matcher(it).replaceAll("$1'"))
        .toList();
  }
}
