package rushlight.library.read.stats;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import rushlight.library.read.found.StatBlock;
import rushlight.library.read.text.Line;
import rushlight.text.Message;

/** Reads a monster from one row of a spreadsheet or a Markdown table. */
public final class StatRow {
  private static final Pattern NAME =
      Pattern.compile("(?i)(?:monster[ _]?)?name|monster|creature|npc");
  private static final Pattern STATS = Pattern.compile("(?i)stat(?:s|istics|[-_ ]?(?:line|block))");
  private static final Pattern CREDIT =
      Pattern.compile("(?i).*(?:author|source|url|inspiration).*|id|#");

  private static final Pattern NOTES =
      Pattern.compile(
          "(?i).*(?:note|descri|abilit|special|trait|text|detail|critical).*|desc|info");
  private static final Pattern FAILED_FORMULA = Pattern.compile("#(?:N/A|[A-Z/0]{3,8}+[!?])");
  private static final Pattern QUOTED = Pattern.compile("^\"? ?• ?|(?<=[.,])\"$");

  private static final Pattern TOTAL =
      Pattern.compile("(?i)(?:(?:grand |sub)?totals?|sum|average):?");
  private static final Pattern SCORE =
      Pattern.compile("\\d{1,3}(?: ?/ ?\\d{1,3})?(?: \\([^()]*+\\))?");

  private final List<String> names = new ArrayList<>();
  private final List<String> numbers = new ArrayList<>();
  private final List<String> attacks = new ArrayList<>();
  private final List<String> others = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private final List<Message> warnings = new ArrayList<>();

  /** The heading of each cell of text that is under an unknown one. */
  private final Map<String, String> strayColumns = new HashMap<>();

  private StatRow() {}

  /** Whether a row names the columns of a list of monsters. */
  public static boolean isHeader(Line row) {
    List<String> cells = row.filled();
    return cells.stream().filter(StatRow::isLabel).count() > 1
        || (cells.size() > 1 && cells.stream().anyMatch(cell -> STATS.matcher(cell).matches()));
  }

  /**
   * Its numbers are either all in one cell, or each under its own heading.
   *
   * @param header empty if there is none
   */
  public static Optional<StatBlock> read(Line row, List<String> header) {
    var sorted = new StatRow();
    for (int column = 0; column < row.cells().size(); column++) {
      String title =
          column < header.size() ? Brackets.trimmed(header.get(column).replace('_', ' ')) : "";
      sorted.sort(title, row.cell(column));
    }
    if (sorted.names.stream().anyMatch(TOTAL.asMatchPredicate())
        || TOTAL.matcher(row.cell(0)).matches()) {
      return Optional.empty();
    }
    boolean hasNames = header.stream().anyMatch(NAME.asMatchPredicate());
    return sorted.block().map(block -> sorted.described(block, hasNames).from(row.raw()));
  }

  private void sort(String title, String cell) {
    if (Brackets.trimmed(cell).isEmpty() || CREDIT.matcher(title).matches()) {
      return;
    }
    if (FAILED_FORMULA.matcher(cell).matches()) {
      warnings.add(Message.of("The spreadsheet's error “{}” was left out.", cell));
    } else if (NAME.matcher(title).matches()) {
      names.add(cell);
    } else if (isScore(title)
        && !Label.is(title)
        && !SCORE.matcher(cell.replaceFirst("\\.$", "")).matches()) {
      warnings.add(Message.of("Its {} is not a number (“{}”), so it was left out.", title, cell));
    } else if (isLabel(title)) {
      (isScore(title) ? numbers : attacks)
          .add(title + ": " + cell.replaceFirst("(?<=\\d)\\.$", ""));
    } else if (!title.isEmpty() && cell.codePoints().noneMatch(Character::isLetter)) {
      notes.add(title + ": " + cell);
      warnings.add(unknown(title));
    } else {
      others.add(cell);
      if (!title.isEmpty() && !NOTES.matcher(title).matches() && !STATS.matcher(title).matches()) {
        strayColumns.put(cell, title);
      }
    }
  }

  private Optional<StatBlock> block() {
    numbers.addAll(attacks);
    return StatLines.read(String.join(", ", numbers)).or(() -> takeStatLine(others));
  }

  private static Message unknown(String column) {
    return Message.of("The column “{}” is not one that is read. It is kept as text.", column);
  }

  static boolean isLabel(String cell) {
    return Label.is(cell) || isScore(cell);
  }

  private static boolean isScore(String cell) {
    return OddScores.ONE.matcher(Brackets.trimmed(cell) + " 0").matches() && !cell.isEmpty();
  }

  /** A stat line with unquoted commas is spread over the cells that follow it. */
  private static Optional<StatBlock> takeStatLine(List<String> cells) {
    for (int i = 0; i < cells.size(); i++) {
      Optional<StatBlock> whole = StatLines.read(cells.get(i));
      boolean spread =
          OddScores.ONE.matcher(cells.get(i)).matches()
              || (whole.isEmpty() && LabelledText.in(cells.get(i)).startsWithALabel());
      List<String> used = cells.subList(i, spread ? cells.size() : i + 1);
      Optional<StatBlock> block = spread ? StatLines.read(String.join(", ", used)) : whole;
      if (block.isPresent()) {
        used.clear();
        return block;
      }
      if (spread) {
        break;
      }
    }
    return Optional.empty();
  }

  /** With no column of names, the first cell of text is the name. */
  private StatBlock described(StatBlock block, boolean hasNames) {
    List<String> words =
        new ArrayList<>(
            others.stream().filter(it -> it.codePoints().anyMatch(Character::isLetter)).toList());
    String name = block.name();
    if (!names.isEmpty()) {
      name = names.get(0);
    } else if (!hasNames && !words.isEmpty() && Brackets.trimmed(name).isEmpty()) {
      name = words.remove(0);
    }
    StatBlock named =
        block
            .named(name)
            .noting(words.stream().map(it -> QUOTED.matcher(it).replaceAll("")).toList())
            .warning(
                words.stream()
                    .flatMap(it -> Stream.ofNullable(strayColumns.get(it)))
                    .map(StatRow::unknown)
                    .toList())
            .noting(notes)
            .warning(warnings);
    return words.stream().anyMatch(it -> StatLines.read(it).isPresent())
        ? named.warning(
            Message.of("Another cell of its row holds a stat line, which is kept as text."))
        : named;
  }
}
