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

  /** The same for a stat line, whose other brackets belong to its attacks. */
  public static Headcount markedAtTheEnd(String typed) {
    int last = Math.max(0, typed.lastIndexOf('('));
    Headcount end = marked(typed.substring(last));
    return end.named(end.marks.isEmpty() ? typed : (typed.substring(0, last) + end.name).strip());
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
    Set<Mark> more = EnumSet.of(mark);
    more.addAll(marks);
    return new Headcount(name, number, more);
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
