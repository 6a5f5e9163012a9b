package rushlight.library.read.stats;

import java.util.stream.IntStream;

/** A text, and which of its characters are inside round brackets. */
final class Brackets {
  private final String text;
  private final int[] depths;
  private final boolean closed;

  Brackets(String text) {
    this.text = text;
    depths = new int[text.length() + 1];
    int depth = 0;
    for (int i = 0; i < text.length(); i++) {
      depths[i] = depth;
      char c = text.charAt(i);
      depth = Math.max(0, depth + (c == '(' ? 1 : 0) - (c == ')' ? 1 : 0));
    }
    depths[text.length()] = depth;
    closed = depth == 0;
  }

  boolean areClosed() {
    return closed;
  }

  boolean isOutside(int at) {
    return depths[at] == 0;
  }

  /** Where the bracket that the text starts inside is closed, or the end of the text. */
  int exit() {
    return IntStream.range(0, text.length())
        .filter(at -> text.charAt(at) == ')' && isOutside(at))
        .findFirst()
        .orElse(text.length());
  }

  /** The text without what is in brackets. */
  String outside() {
    StringBuilder outside = new StringBuilder();
    IntStream.range(0, text.length())
        .filter(at -> isOutside(at) && isOutside(at + 1))
        .forEach(at -> outside.append(text.charAt(at)));
    return outside.toString();
  }

  /** Without the punctuation at either end. */
  static String trimmed(String text) {
    String marks = " ,;:：.-–—|/\\•";
    int from = 0;
    int to = text.length();
    while (from < to && (marks + ")]").indexOf(text.charAt(from)) >= 0) {
      from++;
    }
    while (to > from && (marks + "([").indexOf(text.charAt(to - 1)) >= 0) {
      to--;
    }
    return text.substring(from, to);
  }
}
