package rushlight.engine.text;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import com.google.errorprone.annotations.CompileTimeConstant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import rushlight.dice.Odds;
import rushlight.dice.Roll;
import rushlight.engine.api.Answer;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Interner;
import rushlight.engine.state.Viewer;
import rushlight.text.Message;
import rushlight.text.MessageArgument;

/**
 * A line for the log, or a piece of one. Words that name a hidden thing are secret by themselves. A
 * secret piece inside other words leaves only itself out of the players' copy.
 *
 * @param confidant a seat that reads it though it is secret, or empty
 * @param rule the title of the topic in the rulebook that the line applies, or empty
 */
public record Words(Tone tone, boolean secret, String confidant, Message message, String rule)
    implements MessageArgument {
  public static final Words NONE = of("");

  private static final Pattern VOWEL_SOUND = Pattern.compile("(?i)(?!eu|uni|us[aeu])[aeiou]");

  public static Words of(@CompileTimeConstant String pattern, Object... args) {
    return of(Message.of(pattern, args));
  }

  public static Words of(Message message) {
    return new Words(Tone.PLAIN, message.revealsHidden(), "", message, "");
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
    return new Words(other, secret, confidant, message, rule);
  }

  public Words citing(String topic) {
    return new Words(tone, secret, confidant, message, topic);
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
    return new Words(tone, secret || hidden, confidant, message, rule);
  }

  /** Secret, unless players may read this thing's numbers. */
  public Words numbersOf(Entity thing) {
    return secretIf(!thing.isOpen());
  }

  /** For the referee and one seat. */
  public Words whisperedTo(String seat) {
    return new Words(tone, true, seat, message, rule);
  }

  /** The same words, made of pieces that other lines can share. */
  public Words shared() {
    return new Words(tone, secret, confidant, message.map(Interner::of), rule);
  }

  /** What a seat may read of these words, which is perhaps nothing. */
  public Message readBy(Viewer viewer) {
    if (viewer.referee()) {
      return message;
    }
    boolean told = !secret || confidant.equals(viewer.seat());
    return told
        ? message.map(part -> part.kind() == Message.Kind.SECRET ? Message.NONE : part)
        : Message.NONE;
  }

  @Override
  public Message asMessage() {
    return message.secretIf(secret);
  }

  // TODO The helpers below glue English together. Each goes with its last use.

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
  public static Message percent(double chance) {
    long rounded = Math.round(100 * chance);
    if (rounded == 0 && chance > 0) {
      return Message.of("<1%");
    }
    return rounded == 100 && chance < 1 - Odds.CUT_OFF
        ? Message.of(">99%")
        : Message.of("{}%", rounded);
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
}
