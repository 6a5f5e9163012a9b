package rushlight.library.read.tables;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import rushlight.library.read.found.FoundTable;
import rushlight.library.read.found.FoundTable.Result;
import rushlight.library.read.text.Limit;
import rushlight.text.Message;

/** The rows of a table that is being read. */
final class TableBuilder {
  static final Pattern DICE =
      Pattern.compile("(?i)(?<![\\p{L}\\d])(\\d{0,2})d(\\d{1,4}|%)(?![\\p{L}\\d])");

  private final List<RowKey> keys = new ArrayList<>();
  private final List<StringBuilder> texts = new ArrayList<>();
  private final Set<Message> warnings = new LinkedHashSet<>();

  void add(RowKey key, String text) {
    Limit.ROWS.check(keys.size() + 1L);
    // A d10 shows its ten as 0.
    keys.add(
        key.to() == 0 && !keys.isEmpty() ? new RowKey(key.from() == 0 ? 10 : key.from(), 10) : key);
    texts.add(new StringBuilder(text));
  }

  /** Appends a continuation line to the last row. */
  void wrap(String more) {
    if (!texts.isEmpty()) {
      texts.get(texts.size() - 1).append(' ').append(more);
    } else if (!more.isEmpty()) {
      warn(Message.of("“{}” has no number, so it was left out.", more));
    }
  }

  void warn(Message warning) {
    warnings.add(warning);
  }

  int size() {
    return keys.size();
  }

  RowKey last() {
    return keys.get(keys.size() - 1);
  }

  /**
   * Works out the dice from the rows' numbers.
   *
   * @param hint text that may name the dice, to check them against
   */
  FoundTable table(String name, String hint) {
    List<Result> rows =
        IntStream.range(0, size())
            .mapToObj(
                i ->
                    new Result(
                        keys.get(i).from(), keys.get(i).to(), texts.get(i).toString().strip()))
            .sorted(Comparator.comparingInt(Result::from))
            .toList();
    String dice = dice(rows);
    checkCover(rows, dice);
    DICE.matcher(hint)
        .results()
        .map(it -> it.group().toLowerCase(Locale.ROOT).replace("%", "100").replaceFirst("^1d", "d"))
        .findFirst()
        .filter(named -> !named.equals(dice))
        .ifPresent(named -> warn(Message.of("It is headed {}, but its rows fit {}.", named, dice)));
    return new FoundTable(name.isEmpty() ? "Table" : name, dice, rows, List.copyOf(warnings));
  }

  private String dice(List<Result> rows) {
    int least = rows.get(0).from();
    int most = Math.max(least, rows.stream().mapToInt(Result::to).max().orElseThrow());
    boolean digits =
        rows.stream().allMatch(row -> RowKey.isDigits(row.from()) && RowKey.isDigits(row.to()));
    if (digits && ((least == 11 && most > 20 && most <= 66) || (least == 111 && most <= 666))) {
      return least == 11 ? "d66" : "d666";
    }
    if (least > 1 && least <= 5 && most % least == 0 && most / least >= 4) {
      return least + "d" + most / least;
    }
    if (least != 1) {
      warn(Message.of("Its rows run from {} to {}, which fits no usual dice.", least, most));
    }
    int sides = most - least + 1;
    if (sides > 1000) {
      warn(Message.of("No die has more than 1,000 sides, so its last rows cannot come up."));
    }
    // Notation reads d66 as two digits, so a plain die of that size is written another way.
    String die = sides == 66 || sides == 666 ? "d0" + sides : "d" + Math.min(sides, 1000);
    return least == 1 ? die : die + String.format(Locale.ROOT, "%+d", least - 1);
  }

  private void checkCover(List<Result> rows, String dice) {
    boolean digits = dice.equals("d66") || dice.equals("d666");
    RowKey last = new RowKey(0, rows.get(0).from() - 1);
    for (Result row : rows) {
      RowKey key = new RowKey(row.from(), row.to());
      if (row.to() < row.from() || row.from() <= last.to()) {
        warn(Message.of("The row for {} overlaps another, or runs backwards.", row.from()));
      } else if (digits ? !key.follows(last) : row.from() != last.to() + 1) {
        warn(Message.of("Nothing comes between {} and {}.", last.to(), row.from()));
      }
      if (row.text().isEmpty()) {
        warn(Message.of("The row for {} is empty.", row.from()));
      }
      last = key;
    }
    if (digits && !dice.equals("d" + last.to())) {
      warn(Message.of("Nothing comes after {}.", last.to()));
    }
  }
}
