package rushlight.library.read.found;

import java.util.List;

/** One thing in a paste. */
public sealed interface Found permits StatBlock, Adventurer, FoundTable, Unread {
  String name();

  /** Whatever was doubtful about it, each as a sentence for the referee. */
  List<String> warnings();
}
