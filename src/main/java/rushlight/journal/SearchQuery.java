package rushlight.journal;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import rushlight.engine.text.Spelling;

/** Finds text that has all of some words, whatever its letter case, accents and style of quotes. */
record SearchQuery(List<String> words) implements Predicate<String> {
  static SearchQuery of(String typed) {
    return new SearchQuery(List.of(plain(typed).replace("\"", "").split("[\\s\\h]+")));
  }

  @Override
  public boolean test(String text) {
    return words.stream().allMatch(plain(text)::contains);
  }

  /** The words cut at their quotes and dashes, which the log's index holds as they were typed. */
  List<String> fragments() {
    return words.stream().flatMap(word -> Stream.of(word.split("['\"-]"))).toList();
  }

  private static String plain(String text) {
    return Spelling.withoutAccents(text.toLowerCase(Locale.ROOT))
        .replaceAll("[‘’ʼ]", "'")
        .replaceAll("[“”„]", "\"")
        .replaceAll("[‐‑–—−]", "-");
  }
}
