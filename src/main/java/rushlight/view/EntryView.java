package rushlight.view;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One entry of the log. With no lines, it has been replaced by a later one and shows as nothing.
 *
 * @param by the name of the seat that caused it
 * @param kind play, chat, edit or undo
 * @param struck why it no longer stands ("undone", "re-rolled"), or empty
 * @param forms Undo or Redo
 */
public record EntryView(
    String by, String kind, String struck, List<Line> lines, List<FormView> forms) {

  /**
   * A line of an entry; the first is its headline.
   *
   * @param tone plain, good, harm or turn
   * @param secret whether players in general cannot see it
   * @param cite the rule that it applied, unless an earlier line has pointed to that
   */
  public record Line(String tone, boolean secret, List<Span> spans, @Nullable Cite cite) {}

  /** A topic of the rulebook, and where on that page it is. */
  public record Cite(String title, String anchor) {}

  /** Words, or a die. */
  public record Span(String text, @Nullable Die die) {}

  /**
   * A die as it fell.
   *
   * @param real whether someone typed it in from a real die
   * @param reroll where to post to re-roll it, or null
   */
  public record Die(int sides, int face, boolean dropped, boolean real, @Nullable String reroll) {}
}
