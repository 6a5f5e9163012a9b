package rushlight.mechanics.monster;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rushlight.engine.text.ListEntry;
import rushlight.engine.text.Quantity;

/**
 * One kind of foe as a referee types it: "goblin ×6", "2d4 goblins" or "ogre (hidden)".
 *
 * @param number dice notation, a plain number, or empty if none was typed
 */
public record Headcount(String name, String number, Set<Mark> marks) {
  private static final String NUMBER = "(?<number>" + Quantity.FIGURES + ")";
  private static final String NAME = "(?<name>.+?)";

  private static final List<Pattern> COUNTED =
      patterns(
          NAME + "(?: ?[×*]| x) ?" + NUMBER,
          "\\(?(?<number>" + Quantity.ANY + ")\\)?(?: ?[×*] ?| ?x | )" + NAME,
          NAME + " ?\\([x×]? ?" + NUMBER + "\\)");

  /** A number that may as well be part of a name, so it counts only if the rest is known. */
  private static final List<Pattern> PERHAPS_COUNTED = patterns(NAME + "(?:x|:? )" + NUMBER);

  private static final Pattern BRACKET = Pattern.compile("“[^”]*+”| ?[(\\[]([^()\\[\\]]*+)[)\\]]");
  private static final Pattern SAID_TO_HIDE =
      Pattern.compile("(?i)\\bhidden |[-–:, ]++(?:hidden|(?:in )?hiding)\\b");

  private static final Pattern TIMES_AT_THE_END =
      Pattern.compile(
          "(?i),?(?:(?: ?×| \\*| x|(?<=\\))x)(?!.*\\)$)| \\([x×]) ?" + NUMBER + "\\)?$");
  private static final Pattern REMARK_AT_THE_END =
      Pattern.compile("(?i) ?([(\\[][^()\\[\\]]*+[)\\]])$|[-–:, ]++(?:hidden|(?:in )?hiding)$");

  private static final Pattern SOME_HIDDEN =
      Pattern.compile(
          "(?i)[(\\[](?!an? )("
              + Quantity.ANY
              + ") (?:of them )?(?:is |are )?(?:hidden|(?:in )?hiding)[)\\]]");
  private static final Pattern VAGUE =
      Pattern.compile(
          "(?i)^(?:some|several|a few|an? (?:pack|band|gang|group|party|patrol|horde|herd) of) ");

  /** What can be written in brackets after a name. */
  public enum Mark {
    HIDDEN(".*\\b(hid|hid+en|hiding|secret|unseen|concealed|invisible|lurking|ambush)\\b.*"),
    LEADER("(the |their )?(leader|leads)"),
    /** In no bestiary, and meant to be so. */
    NEW("new|made[- ]up");

    private final Pattern words;

    Mark(String words) {
      this.words = Pattern.compile("(?i)" + words);
    }
  }

  /**
   * A monster's own name comes first, so "Veteran (2)" is one veteran and "Orcs (2)" is two orcs.
   */
  public static Headcount read(String typed, Bestiary bestiary) {
    Headcount marked = marked(typed);
    Headcount counted = marked.counted(bestiary);
    Matcher hiding = SAID_TO_HIDE.matcher(marked.name);
    boolean literal = bestiary.knows(counted.name) || marked.name.contains("“");
    return literal || !hiding.find()
        ? counted
        : marked.named(hiding.replaceFirst("")).and(Mark.HIDDEN).counted(bestiary);
  }

  /** With only its marks read, and all the rest as its name. */
  private static Headcount marked(String typed) {
    Set<Mark> marks = EnumSet.noneOf(Mark.class);
    String rest =
        BRACKET
            .matcher(typed)
            .replaceAll(
                it ->
                    Matcher.quoteReplacement(
                        it.group(1) == null
                            ? it.group()
                            : unmarked(it.group(), it.group(1), marks)));
    return new Headcount(rest.strip(), "", marks);
  }

  /**
   * The same for the end of a stat line, where only "×4" is a number: its brackets, as in "bite
   * (d6)", belong to it unless they hold marks.
   */
  public static Headcount readAfterStats(String typed) {
    return new Headcount(typed, "", Set.of()).afterStats();
  }

  private Headcount afterStats() {
    Matcher times = TIMES_AT_THE_END.matcher(name);
    if (number.isEmpty() && times.find()) {
      return named(name.substring(0, times.start()))
          .numbering(Quantity.notation(times.group("number")))
          .afterStats();
    }
    Matcher remark = REMARK_AT_THE_END.matcher(name);
    if (!remark.find()) {
      return this;
    }
    Headcount end = marked(remark.group(1) == null ? "(hidden)" : remark.group(1));
    return end.marks.isEmpty()
        ? this
        : named((name.substring(0, remark.start()) + " " + end.name).strip())
            .and(end.marks)
            .afterStats();
  }

  /** Moves a bracket's marks into the set, and gives what is left of it. */
  private static String unmarked(String bracket, String inside, Set<Mark> marks) {
    List<String> rest = new ArrayList<>();
    List<String> remarks =
        List.of(inside.strip().split(" *[,;] *| and | (?=leader$)|(?<=^leader) ", -1));
    for (String remark : remarks) {
      Stream.of(Mark.values())
          .filter(mark -> mark.words.matcher(remark).matches())
          .findFirst()
          .ifPresentOrElse(marks::add, () -> rest.add(remark));
    }
    if (rest.equals(remarks)) {
      return bracket;
    }
    return rest.isEmpty() ? "" : " (" + String.join(", ", rest) + ")";
  }

  public boolean is(Mark mark) {
    return marks.contains(mark);
  }

  public Headcount named(String other) {
    return new Headcount(other, number, marks);
  }

  public Headcount numbering(String other) {
    return new Headcount(name, other, marks);
  }

  Headcount and(Mark mark) {
    return and(Set.of(mark));
  }

  public Headcount and(Set<Mark> others) {
    Set<Mark> more = EnumSet.noneOf(Mark.class);
    more.addAll(marks);
    more.addAll(others);
    return new Headcount(name, number, more);
  }

  /** Of "3 orcs (1 hidden)", the two in sight and the one that is not. */
  List<Headcount> partedByHiding(String typed) {
    Matcher some = SOME_HIDDEN.matcher(typed);
    if (!some.find() || !number.matches("\\d{1,3}")) {
      return List.of(this);
    }
    String hidden = Quantity.notation(some.group(1));
    int seen = hidden.matches("\\d{1,3}") ? Integer.parseInt(number) - Integer.parseInt(hidden) : 0;
    return seen < 1
        ? List.of(this)
        : List.of(new Headcount(name, Integer.toString(seen), Set.of()), numbering(hidden));
  }

  /** As it is typed, so that reading it gives the same again. */
  @Override
  public String toString() {
    boolean simple =
        name.matches("[\\p{L} ]+")
            && ListEntry.split(name).size() == 1
            && !SAID_TO_HIDE.matcher(name).find();
    String remarks =
        marks.stream()
            .sorted()
            .map(mark -> mark.name().toLowerCase(Locale.ROOT))
            .collect(Collectors.joining(", "));
    return (number.isEmpty() ? "" : number + " × ")
        + (simple ? name : ListEntry.quoted(name))
        + (remarks.isEmpty() ? "" : " (" + remarks + ")");
  }

  private Headcount counted(Bestiary bestiary) {
    Headcount whole = named(ListEntry.unquoted(name));
    if (!whole.name.equals(name) || (bestiary.knows(name) && !bestiary.isPlural(name))) {
      return whole;
    }
    Matcher vague = VAGUE.matcher(name);
    if (vague.find()) {
      return named(vague.replaceFirst("")).counted(bestiary);
    }
    return Stream.concat(COUNTED.stream(), PERHAPS_COUNTED.stream())
        .flatMap(pattern -> counted(pattern).stream())
        .filter(it -> bestiary.knows(it.name))
        .findFirst()
        .or(() -> COUNTED.stream().flatMap(pattern -> counted(pattern).stream()).findFirst())
        .map(it -> it.numbering(Quantity.notation(it.number)))
        .orElse(whole);
  }

  private Optional<Headcount> counted(Pattern pattern) {
    Matcher found = pattern.matcher(name);
    return found.matches()
        ? Optional.of(
            new Headcount(ListEntry.unquoted(found.group("name")), found.group("number"), marks))
        : Optional.empty();
  }

  private static List<Pattern> patterns(String... each) {
    return Stream.of(each).map(it -> Pattern.compile(it, Pattern.CASE_INSENSITIVE)).toList();
  }
}
