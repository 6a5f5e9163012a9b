package rushlight.library.read.stats;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The labels of a B/X stat line or block. */
enum Label {
  AAC("ascending ac", "aac"),
  AC("armou?r class", "ac|dac"),
  HD("hit dic?e", "hd"),
  HP("", "hp|hit points"),
  ATTACKS("no\\.? of attacks|#? ?att|#? ?atk|#at", "attacks?(?! bonus)"),
  DAMAGE("dmg|d(?= \\d{1,2}[-d]\\d)", "damage|dam"),
  THAC0("thac[0o]", ""),
  BONUS("attack bonus", "ab"),
  MOVE("mv", "movement|move|speed"),
  SAVES("saving throws?|saves? as|sv|saves?(?= \\p{L}{1,2} ?\\d)", "saves?"),
  MORALE("ml", "morale"),
  XP("xp value|xp", ""),
  ALIGNMENT("alignment|al(?= [lnca])", "al"),
  APPEARING("(?:number|no\\.?) (?:appearing|enc\\.?)", "na"),
  TREASURE("treasure type|tt", "treasure"),
  SPECIAL("", "special");

  static final Pattern ANY =
      Pattern.compile(
          Stream.of(values())
              .map(label -> "(" + label.written + ")")
              .collect(joining("|", "(?i)(?<!\\p{L})(?:", ")\\.? ?[:=]? ?")));

  private final String written;

  /**
   * @param always the spellings that are always this label
   * @param beforeValue the spellings that are this label only when a colon or a number follows
   */
  Label(String always, String beforeValue) {
    written =
        Stream.of(
                always.isEmpty() ? "" : "(?:" + always + ")(?!\\p{L})",
                beforeValue.isEmpty() ? "" : "(?:" + beforeValue + ")(?= ?[:=]| ?[-+−–]?[\\d½¼])")
            .filter(it -> !it.isEmpty())
            .collect(joining("|"));
  }

  static Label of(MatchResult match) {
    return Stream.of(values())
        .filter(label -> match.group(List.of(values()).indexOf(label) + 1) != null)
        .findFirst()
        .orElseThrow();
  }

  /** Whether a cell holds a label and nothing else. */
  static boolean is(String cell) {
    return ANY.matcher(Brackets.trimmed(cell) + ":").matches();
  }
}
