package rushlight.view;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import rushlight.game.Entry;
import rushlight.game.Game;
import rushlight.game.Log;
import rushlight.game.Side;
import rushlight.rules.Viewer;

/** The entries of a log that each seat may read. An entry is drawn again only when it changes. */
public final class LogLines {

  private List<EntryLines> entries = List.of();

  public LogLines(Game game) {
    show(game);
  }

  /** A stretch from further back, in which it is too late for any re-roll. */
  public static Region earlier(Log stretch, Viewer by) {
    return region(
        stretch.entries().stream().map(entry -> new EntryLines(entry, Set.of())).toList(),
        by,
        "play/earlier");
  }

  void show(Game game) {
    Log log = game.log();
    boolean rerollsSold = game.rules().rerollCurrency().isPresent();
    Map<Long, EntryLines> drawn = new HashMap<>();
    entries.forEach(lines -> drawn.put(lines.entry().number(), lines));
    Map<Long, Set<Side>> open = rerollsSold ? log.open() : Map.of();
    entries = new ArrayList<>(log.entries().size());
    for (Entry entry : log.entries()) {
      Set<Side> sides = open.getOrDefault(entry.number(), Set.of());
      EntryLines known = drawn.get(entry.number());
      entries.add(
          known != null && known.shows(entry, sides) ? known : new EntryLines(entry, sides));
    }
  }

  Region seenBy(Viewer by) {
    return region(entries, by, "play/log");
  }

  private static Region region(List<EntryLines> entries, Viewer by, String template) {
    List<Region> seen = new ArrayList<>(entries.size());
    entries.forEach(entry -> entry.seenBy(by).ifPresent(seen::add));
    boolean more = !entries.isEmpty() && entries.get(0).entry().number() > 1;
    return new Region(
        "log",
        template,
        new LogView(more ? "log?before=" + entries.get(0).entry().id() : null),
        seen);
  }
}
