package rushlight.rules.journal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Two people's changes to one text, put together line by line.
 *
 * @param clashed whether they changed the same lines, so that both versions of those were kept
 */
record Merge(String text, boolean clashed) {

  /** The lines that took the place of the base's, from one index up to another. */
  private record Change(int from, int to, List<String> lines) {

    static Change between(List<String> base, List<String> now) {
      int most = Math.min(base.size(), now.size());
      int head = 0;
      while (head < most && base.get(head).equals(now.get(head))) {
        head++;
      }
      int tail = 0;
      while (head + tail < most
          && base.get(base.size() - 1 - tail).equals(now.get(now.size() - 1 - tail))) {
        tail++;
      }
      return new Change(head, base.size() - tail, now.subList(head, now.size() - tail));
    }

    List<String> applyTo(List<String> text) {
      return Stream.of(text.subList(0, from), lines, text.subList(to, text.size()))
          .flatMap(List::stream)
          .toList();
    }
  }

  /**
   * {@code author} began from {@code base} and sends {@code mine}, but it now reads {@code theirs}.
   */
  static Merge of(String base, String theirs, String mine, String author) {
    if (theirs.equals(base) || theirs.equals(mine)) {
      return new Merge(mine, false);
    }
    return mine.equals(base)
        ? new Merge(theirs, false)
        : of(base.lines().toList(), theirs.lines().toList(), mine.lines().toList(), author);
  }

  private static Merge of(
      List<String> base, List<String> theirs, List<String> mine, String author) {
    Change first = Change.between(base, theirs);
    Change second = Change.between(base, mine);
    if (first.to <= second.from) {
      return of(first.applyTo(mine), false);
    }
    if (second.to <= first.from) {
      return of(second.applyTo(theirs), false);
    }
    Change rival = Change.between(theirs, mine);
    List<String> both = new ArrayList<>(theirs.subList(rival.from, rival.to));
    if (!rival.lines.isEmpty()) {
      both.addAll(List.of("", "**At the same time, " + author + " wrote:**", ""));
      both.addAll(rival.lines);
      both.addAll(List.of("", "---"));
    }
    return of(new Change(rival.from, rival.to, both).applyTo(theirs), true);
  }

  private static Merge of(List<String> lines, boolean clashed) {
    return new Merge(String.join("\n", lines).strip(), clashed);
  }
}
