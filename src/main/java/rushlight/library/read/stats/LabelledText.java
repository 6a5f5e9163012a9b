package rushlight.library.read.stats;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Text cut up at its B/X labels.
 *
 * @param before what comes before the first of them
 * @param after what comes after the last value
 */
record LabelledText(String before, Map<Label, String> values, String after) {
  private static final Pattern GLUED = Pattern.compile("(?i)\\bsv(?=d\\d)");
  private static final Pattern STRAY =
      Pattern.compile("(?i)(?<=attacks: )att |(?<=[\\d)])\\.(?=[-+,)])");
  private static final Pattern NUMBER = Pattern.compile("^[-−–]?[\\d½¼]");

  static LabelledText in(String written) {
    String text = STRAY.matcher(GLUED.matcher(written).replaceAll("$0 ")).replaceAll("");
    Matcher first = Label.ANY.matcher(text);
    if (!first.find()) {
      return new LabelledText(text, Map.of(), "");
    }
    String before = text.substring(0, first.start());
    String rest = text.substring(first.start());
    Brackets brackets = new Brackets(rest);
    int end = new Brackets(before).areClosed() ? rest.length() : brackets.exit();
    List<MatchResult> labels =
        Label.ANY
            .matcher(rest)
            .region(0, end)
            .results()
            .filter(it -> brackets.isOutside(it.start()))
            .toList();
    Map<Label, String> values = new LinkedHashMap<>();
    int stop = 0;
    for (int i = 0; i < labels.size() && stop == labels.get(i).start(); i++) {
      Label label = Label.of(labels.get(i));
      if (values.containsKey(label)) {
        break;
      }
      int next = i + 1 < labels.size() && label != Label.SPECIAL ? labels.get(i + 1).start() : end;
      stop = valueEnd(rest, brackets, labels.get(i).end(), next);
      values.put(label, rest.substring(labels.get(i).end(), stop).replaceFirst("[,;|.]? ?$", ""));
    }
    return new LabelledText(before, values, Brackets.trimmed(rest.substring(stop)));
  }

  /** A semicolon that no label follows starts the notes. */
  private static int valueEnd(String text, Brackets brackets, int from, int next) {
    return IntStream.range(from, Math.max(from, next - 2))
        .filter(at -> text.charAt(at) == ';' && brackets.isOutside(at))
        .findFirst()
        .orElse(next);
  }

  String get(Label label) {
    return values.getOrDefault(label, "");
  }

  boolean has(Label label) {
    return values.containsKey(label);
  }

  boolean startsWithALabel() {
    return before.isEmpty() && !values.isEmpty();
  }

  long numbers() {
    return values.values().stream().filter(value -> NUMBER.matcher(value).find()).count();
  }

  /** Whether it reads as numbers, rather than as prose that mentions hit dice. */
  boolean isStats() {
    boolean armoured = has(Label.AC) || has(Label.AAC);
    return numbers() >= (has(Label.HD) && armoured ? 2 : 3) && (has(Label.HD) || armoured);
  }

  boolean clashesWith(LabelledText other) {
    return !Collections.disjoint(values.keySet(), other.values.keySet());
  }

  /** With a following line. Whatever it has before its first label was wrapped from this one. */
  LabelledText plus(LabelledText next) {
    Map<Label, String> all = new LinkedHashMap<>(values);
    values.keySet().stream()
        .reduce((first, second) -> second)
        .ifPresent(
            last -> all.put(last, (get(last) + " " + next.before).strip().replaceFirst(",$", "")));
    all.putAll(next.values);
    return new LabelledText(before, all, (after + " " + next.after).strip());
  }
}
