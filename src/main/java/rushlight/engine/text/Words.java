package rushlight.engine.text;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import rushlight.dice.Die;
import rushlight.dice.Mark;
import rushlight.dice.Odds;
import rushlight.dice.Roll;
import rushlight.engine.api.Answer;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Interner;
import rushlight.engine.state.Lists;
import rushlight.engine.state.Viewer;

/**
 * A line for the log, or a piece of one. Words that name a hidden thing are secret by themselves. A
 * secret piece inside other words leaves only itself out of the players' copy.
 *
 * @param confidant a seat that reads it though it is secret, or empty
 * @param rule the title of the topic in the rulebook that the line applies, or empty
 */
public record Words(Tone tone, boolean secret, String confidant, List<Span> spans, String rule) {
  public static final Words NONE = of("");

  private static final Pattern VOWEL_SOUND = Pattern.compile("(?i)(?!eu|uni|us[aeu])[aeiou]");

  public Words {
    spans = List.copyOf(spans);
  }

  /** Text, or the die of that name. */
  public record Span(String text, boolean die, boolean dropped, boolean secret) {
    static Span of(String text) {
      return new Span(text, false, false, false);
    }

    Span keptSecret(boolean too) {
      return new Span(text, die, dropped, secret || too);
    }
  }

  /**
   * Fills each {@code {}} with an argument: a thing by its name, a list of things, a roll as its
   * dice, other words, or anything else as text. Users' text goes in as an argument.
   */
  public static Words of(String pattern, Object... args) {
    List<Span> spans = new ArrayList<>();
    boolean secret = false;
    int from = 0;
    for (Object arg : args) {
      int gap = pattern.indexOf("{}", from);
      secret |= hides(arg);
      if (gap >= 0) {
        spans.add(Span.of(pattern.substring(from, gap)));
        spans.addAll(spans(arg));
        from = gap + 2;
      }
    }
    spans.add(Span.of(pattern.substring(from)));
    spans.removeIf(span -> span.text.isEmpty());
    return new Words(Tone.PLAIN, secret, "", spans, "");
  }

  /** A roll and, where its dice do not speak for themselves, its total. */
  public static Words sum(Roll roll) {
    return roll.faces().equals(List.of(roll.total())) || roll.dice().isEmpty()
        ? of("{}", roll)
        : of("{} = {}", roll, roll.total());
  }

  /** An answer's reasons in brackets, or nothing. They are as secret as the thing's numbers. */
  public static Words why(Answer<?> answer, Entity about) {
    return answer.reasons().isEmpty() ? NONE : of(" ({})", answer.why()).numbersOf(about);
  }

  public Words toned(Tone other) {
    return new Words(other, secret, confidant, spans, rule);
  }

  public Words citing(String topic) {
    return new Words(tone, secret, confidant, spans, topic);
  }

  public Words harm() {
    return toned(Tone.HARM);
  }

  public Words good() {
    return toned(Tone.GOOD);
  }

  /** As working, unless it is something that nobody should miss. */
  public Words folded() {
    return tone == Tone.HARM || tone == Tone.OWED ? this : toned(Tone.WORKING);
  }

  public Words secretIf(boolean hidden) {
    return new Words(tone, secret || hidden, confidant, spans, rule);
  }

  /** Secret, unless players may read this thing's numbers. */
  public Words numbersOf(Entity thing) {
    return secretIf(!thing.isOpen());
  }

  /** For the referee and one seat. */
  public Words whisperedTo(String seat) {
    return new Words(tone, true, seat, spans, rule);
  }

  /** The same words, made of pieces that other lines can share. */
  public Words shared() {
    return new Words(tone, secret, confidant, Lists.each(spans, Interner::of), rule);
  }

  /** What a seat may read of these words, which is perhaps nothing. */
  public List<Span> readBy(Viewer viewer) {
    if (viewer.referee()) {
      return spans;
    }
    boolean told = !secret || confidant.equals(viewer.seat());
    return told ? Lists.those(spans, span -> !span.secret) : List.of();
  }

  /** "1 day", "2 days". */
  public static String count(int number, String noun) {
    return figure(number) + " " + noun + (number == 1 ? "" : "s");
  }

  /** "12,500". */
  public static String figure(long number) {
    return Math.abs(number) < 1000
        ? Long.toString(number)
        : String.format(Locale.UK, "%,d", number);
  }

  /** "a dwarf", "an elf". */
  public static String a(Object noun) {
    return (VOWEL_SOUND.matcher(noun.toString()).lookingAt() ? "an " : "a ") + noun;
  }

  /** "60%". Only what is certain reads as 0% or 100%. */
  public static String percent(double chance) {
    long rounded = Math.round(100 * chance);
    if (rounded == 0 && chance > 0) {
      return "<1%";
    }
    return rounded == 100 && chance < 1 - Odds.CUT_OFF ? ">99%" : rounded + "%";
  }

  /** "+1", "−2". */
  public static String signed(int number) {
    return (number < 0 ? "−" : "+") + Math.abs(number);
  }

  /** Those that are not empty, with commas between. */
  public static String joined(String... phrases) {
    return Stream.of(phrases).filter(phrase -> !phrase.isEmpty()).collect(joining(", "));
  }

  public static String capitalised(String text) {
    int first = text.isEmpty() ? 0 : text.offsetByCodePoints(0, 1);
    return text.substring(0, first).toUpperCase(Locale.ROOT) + text.substring(first);
  }

  /** "A, B and C". */
  public static String list(List<?> things) {
    List<String> names = things.stream().map(Object::toString).toList();
    int last = names.size() - 1;
    return last < 1
        ? String.join("", names)
        : String.join(", ", names.subList(0, last)) + " and " + names.get(last);
  }

  /** "Goblin ×5 and Ogre". */
  public static String tally(Stream<String> names) {
    return list(
        names.collect(groupingBy(name -> name, LinkedHashMap::new, counting())).entrySet().stream()
            .map(it -> it.getKey() + (it.getValue() == 1 ? "" : " ×" + it.getValue()))
            .toList());
  }

  private static boolean hides(Object arg) {
    return arg instanceof List<?> things
        ? things.stream().anyMatch(Words::hides)
        : arg instanceof Entity thing && thing.isHidden();
  }

  private static List<Span> spans(Object arg) {
    if (arg instanceof Words words) {
      return words.spans.stream().map(span -> span.keptSecret(words.secret)).toList();
    }
    if (arg instanceof Roll roll) {
      return roll.marks().stream().map(Words::span).toList();
    }
    return List.of(Span.of(arg instanceof List<?> things ? list(things) : arg.toString()));
  }

  private static Span span(Mark mark) {
    return mark instanceof Die die
        ? new Span(die.name(), true, die.dropped(), false)
        : Span.of(" " + ((Mark.Sign) mark).text() + " ");
  }
}
