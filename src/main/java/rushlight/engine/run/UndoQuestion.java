package rushlight.engine.run;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rushlight.engine.api.ConfirmationNeeded;
import rushlight.engine.api.Option;
import rushlight.engine.state.Lists;
import rushlight.engine.state.Viewer;
import rushlight.text.Message;

/** Shows what an undo would change, and lets it go ahead only once that very list is accepted. */
final class UndoQuestion {
  private static final int MOST_LISTED = 12;

  private UndoQuestion() {}

  /** Asks unless there are no details. */
  static void ask(IssuedCommand order, String question, List<String> details, String answer) {
    String accepted = Ids.of(question, String.join("\n", details));
    if (details.isEmpty()
        || order.command().inputs().get(ConfirmationNeeded.SURE).equals(accepted)) {
      return;
    }
    int unlisted = details.size() - MOST_LISTED;
    throw new ConfirmationNeeded(
        Message.todo(question),
        Message.todo(
            unlisted < 2
                ? details
                : Lists.plus(
                    details.subList(0, MOST_LISTED), "There are %d more.".formatted(unlisted))),
        List.of(new Option(accepted, Message.todo(answer))));
  }

  /** A line for each changed result, up to the first that turns on a die not yet rolled. */
  static List<String> details(List<Revision> revisions, Viewer by) {
    List<String> details = new ArrayList<>();
    for (Revision revision : revisions) {
      if (revision.isReadDifferentlyBy(by) && revision.changesTheResult()) {
        details.add(describe(revision, by));
        if (revision.needsNewDie()) {
          break;
        }
      }
    }
    return details;
  }

  private static String describe(Revision revision, Viewer by) {
    String headline = revision.was().headline(by);
    if (revision.isDropped()) {
      return "“%s” no longer applies.".formatted(headline);
    }
    if (revision.needsNewDie()) {
      return "“%s” needs a new die, which may change what follows.".formatted(headline);
    }
    if (revision.overrules()) {
      return "“%s” was set by hand, so that value stays.".formatted(headline);
    }
    List<String> was = revision.was().text(by);
    List<String> now = revision.now().text(by);
    return "“%s” becomes “%s”.".formatted(differing(was, now), differing(now, was));
  }

  /** The first line, which says who did what, and the lines that the other telling lacks. */
  private static String differing(List<String> lines, List<String> other) {
    return Stream.concat(lines.stream().limit(1), lines.stream().filter(it -> !other.contains(it)))
        .distinct()
        .collect(Collectors.joining(" · "));
  }
}
