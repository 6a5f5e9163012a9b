package rushlight.translation;

import java.util.Locale;
import rushlight.text.Language;

/** Circles every letter of a pattern's words, so any Latin letter on a page came another way. */
final class PseudoLanguage {
  /** The locale is Greek so that the "and" of a list is not in Latin letters either. */
  static final Language LANGUAGE = new Language(Locale.forLanguageTag("el"), PseudoLanguage::of);

  private PseudoLanguage() {}

  /** Braces lead from words into an argument, and from there into the words of a plural's case. */
  private static String of(String pattern) {
    var circled = new StringBuilder();
    int depth = 0;
    // As a translator would, it drops the style that adds an English article.
    for (char letter : pattern.replace(", a}", "}").toCharArray()) {
      depth += letter == '{' ? 1 : letter == '}' ? -1 : 0;
      circled.append(depth % 2 == 0 ? circled(letter) : letter);
    }
    return circled.toString();
  }

  private static char circled(char letter) {
    if (letter >= 'a' && letter <= 'z') {
      return (char) (letter - 'a' + 'ⓐ');
    }
    return letter >= 'A' && letter <= 'Z' ? (char) (letter - 'A' + 'Ⓐ') : letter;
  }
}
