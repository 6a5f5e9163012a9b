package rushlight.library.read;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import rushlight.library.read.found.Ac;
import rushlight.library.read.found.BxStats;
import rushlight.library.read.found.Found;
import rushlight.library.read.found.FoundTable;
import rushlight.library.read.found.StatBlock;
import rushlight.library.read.found.Unread;

/** What a paste held, in its own order and by kind. */
public record PasteContents(List<Found> found) {
  public List<StatBlock> monsters() {
    return all(StatBlock.class);
  }

  public List<FoundTable> tables() {
    return all(FoundTable.class);
  }

  public List<Unread> unread() {
    return all(Unread.class);
  }

  /** Which way its unmarked armour classes probably run. Empty if it has none. */
  public Optional<Ac.Order> likelyAcOrder() {
    IntSummaryStatistics unmarked =
        monsters().stream()
            .filter(StatBlock::needsAcOrder)
            .flatMap(block -> ((BxStats) block.stats()).ac().stream())
            .mapToInt(Ac::written)
            .summaryStatistics();
    boolean high = unmarked.getAverage() * 2 > Ac.BOTH_WAYS;
    return Optional.of(high ? Ac.Order.ASCENDING : Ac.Order.DESCENDING)
        .filter(it -> unmarked.getCount() > 0);
  }

  private <T extends Found> List<T> all(Class<T> kind) {
    return found.stream().filter(kind::isInstance).map(kind::cast).toList();
  }
}
