package rushlight.library.read.found;

import java.util.List;
import rushlight.text.Message;

/** One thing in a paste. */
public sealed interface Found permits StatBlock, Adventurer, FoundTable, Unread {
  String name();

  /** What the referee should check about it. */
  List<Message> warnings();
}
