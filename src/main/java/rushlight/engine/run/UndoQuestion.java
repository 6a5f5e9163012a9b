package rushlight.engine.run;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import rushlight.engine.api.Confirmation;
import rushlight.engine.state.Lists;
import rushlight.engine.state.Viewer;
import rushlight.text.Message;

/** Shows what an undo would change, and lets it go ahead only once that very list is accepted. */
final class UndoQuestion {
  private static final int MOST_LISTED = 12;

  private UndoQuestion() {}

  /** Asks unless there are no details. */
  static void ask(Command command, Message question, List<Message> details, Message answer) {
    int unlisted = details.size() - MOST_LISTED;
    List<Message> listed =
        unlisted < 2
            ? details
            : Lists.plus(
                details.subList(0, MOST_LISTED), Message.of("There are {} more.", unlisted));
    if (!details.isEmpty()) {
      Confirmation.of(question, listed, answer).require(command.inputs());
    }
  }

  /** A line for each changed result, up to the first that depends on a die not yet rolled. */
  static List<Message> details(List<EntryRevision> revisions, Viewer by) {
    List<Message> details = new ArrayList<>();
    for (EntryRevision revision : revisions) {
      if (revision.isReadDifferentlyBy(by) && revision.changesTheResult()) {
        details.add(describe(revision, by));
        if (revision.needsNewDie()) {
          break;
        }
      }
    }
    return details;
  }

  private static Message describe(EntryRevision revision, Viewer by) {
    Message headline = revision.was().headline(by);
    if (revision.isDropped()) {
      return Message.of("“{}” no longer applies.", headline);
    }
    if (revision.needsNewDie()) {
      return Message.of("“{}” needs a new die, which may change what follows.", headline);
    }
    if (revision.overrules()) {
      return Message.of("“{}” was set by hand, so that value stays.", headline);
    }
    List<Message> was = revision.was().text(by);
    List<Message> now = revision.now().text(by);
    return Message.of("“{}” becomes “{}”.", differing(was, now), differing(now, was));
  }

  /** The first line, which says who did what, and the lines that the other version lacks. */
  private static Message differing(List<Message> lines, List<Message> other) {
    Stream<Message> own = lines.stream().filter(line -> !other.contains(line));
    return Message.joined(" · ", Stream.concat(lines.stream().limit(1), own).distinct().toList());
  }
}
