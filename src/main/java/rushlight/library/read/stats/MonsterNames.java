package rushlight.library.read.stats;

import java.util.List;
import java.util.regex.Pattern;
import rushlight.library.read.found.StatBlock;
import rushlight.text.Message;

/** Tidies what stood before a monster's numbers into its name. */
public final class MonsterNames {
  public static final Message MISSING = Message.of("No name was found for it.");

  private static final int LONGEST = 60;
  private static final Pattern NOT_A_NAME = Pattern.compile("(?i)stats?|statistics|\\d++");
  private static final Pattern NUMBERING = Pattern.compile("^\\d{1,3}[.)] ");

  private static final Pattern KIND =
      Pattern.compile(
          "(?i)lesser|intermediate|greater|minor|major|tiny|small|large|huge|normal|young|adult|old|ancient");

  private MonsterNames() {}

  /** Whether its name is only a size or an age, which means nothing without its parent's. */
  public static boolean isAKind(StatBlock block) {
    return KIND.matcher(block.name()).matches();
  }

  /** A name in running text may be an item of a numbered list. */
  static String inline(String before) {
    return NUMBERING.matcher(before).replaceFirst("");
  }

  public static boolean isMissing(StatBlock block) {
    String name = Brackets.trimmed(block.name());
    return name.isEmpty() || NOT_A_NAME.matcher(name).matches();
  }

  public static StatBlock tidied(StatBlock block) {
    if (isMissing(block)) {
      return block.named("Unnamed monster").warning(MISSING);
    }
    String name = Brackets.trimmed(block.name().replace("*", ""));
    if (name.length() <= LONGEST) {
      return block.named(name);
    }
    return block
        .named(name.substring(0, name.offsetByCodePoints(0, LONGEST / 2)).strip() + "…")
        .noting(List.of(name))
        .warning(Message.of("Its numbers are in the middle of a sentence, so check its name."));
  }
}
