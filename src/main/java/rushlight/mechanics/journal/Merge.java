package rushlight.mechanics.journal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.eclipse.jgit.diff.RawTextComparator.DEFAULT;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.merge.MergeAlgorithm;
import org.eclipse.jgit.merge.MergeChunk;
import org.eclipse.jgit.merge.MergeResult;
import rushlight.text.Language;
import rushlight.text.Message;

/**
 * Two people's changes to one text, put together line by line.
 *
 * @param clashed whether they changed the same lines, so that both versions of those were kept
 */
record Merge(String text, boolean clashed) {
  /** The lines that took the place of the base's, from one index up to another. */
  private record Change(int from, int to, String lines) {}

  /**
   * {@code author} began from {@code base} and sends {@code mine}, but it now reads {@code theirs}.
   */
  static Merge of(String base, String theirs, String mine, String author) {
    if (theirs.equals(base)) {
      return new Merge(mine, false);
    }
    MergeResult<RawText> merged =
        new MergeAlgorithm().merge(DEFAULT, lines(base), lines(theirs), lines(mine));
    Optional<String> resolved =
        merged.containsConflicts() ? withoutOverlap(merged.getSequences()) : Optional.empty();
    return new Merge(
        resolved.orElseGet(() -> text(merged, author)).strip(),
        merged.containsConflicts() && resolved.isEmpty());
  }

  private static String text(MergeResult<RawText> merged, String author) {
    StringBuilder text = new StringBuilder();
    for (MergeChunk chunk : merged) {
      RawText version = merged.getSequences().get(chunk.getSequenceIndex());
      text.append(
          switch (chunk.getConflictState()) {
            case NO_CONFLICT, FIRST_CONFLICTING_RANGE ->
                between(version, chunk.getBegin(), chunk.getEnd());
            case BASE_CONFLICTING_RANGE -> "";
            case NEXT_CONFLICTING_RANGE ->
                credited(between(version, chunk.getBegin(), chunk.getEnd()), author);
          });
    }
    return text.toString();
  }

  private static String credited(String lines, String author) {
    String credit = Language.ENGLISH.text(Message.of("At the same time, {} wrote:", author));
    return lines.isEmpty() ? "" : "\n**%s**\n\n%s\n---\n".formatted(credit, lines);
  }

  /**
   * Git also reports a conflict where changes only touch, as when two people add to the end of a
   * list. If no line was changed by both, every change is made.
   */
  private static Optional<String> withoutOverlap(List<RawText> versions) {
    RawText base = versions.get(0);
    List<Change> changes =
        new ArrayList<>(
            versions.stream()
                .skip(1)
                .flatMap(version -> changes(base, version))
                .distinct()
                .toList());
    changes.sort(Comparator.comparingInt(Change::from).thenComparingInt(Change::to));
    StringBuilder text = new StringBuilder();
    int done = 0;
    for (Change change : changes) {
      if (change.from < done) {
        return Optional.empty();
      }
      text.append(between(base, done, change.from)).append(change.lines);
      done = change.to;
    }
    return Optional.of(text + between(base, done, base.size()));
  }

  private static Stream<Change> changes(RawText base, RawText now) {
    return new HistogramDiff()
        .diff(DEFAULT, base, now).stream()
            .map(
                it ->
                    new Change(
                        it.getBeginA(), it.getEndA(), between(now, it.getBeginB(), it.getEndB())));
  }

  private static RawText lines(String text) {
    return new RawText(
        text.lines().map(line -> line + "\n").collect(Collectors.joining()).getBytes(UTF_8));
  }

  private static String between(RawText text, int from, int to) {
    return text.getString(from, to, false);
  }
}
