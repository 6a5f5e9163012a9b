package rushlight.play;

import rushlight.game.Game;

/**
 * How much of the heap open tables and their pages may take. A full server turns newcomers away,
 * since one that ran short would stall every table. Thread-safe.
 */
final class Capacity {
  /** These four were read off heap dumps of a crowd, and rounded up. */
  private static final long SERVERS_OWN_BYTES = 35_000_000;

  private static final long TABLE_BYTES = 110_000;
  private static final long THING_BYTES = 2_000;
  private static final long PAGE_BYTES = 9_000;

  /** The collector needs the rest to work in. */
  private static final double USABLE = 0.65;

  private long free;

  Capacity(long heap) {
    free = Math.max(heap / 4, (long) (USABLE * heap) - SERVERS_OWN_BYTES);
  }

  static long bytesOf(Game game) {
    return TABLE_BYTES + THING_BYTES * game.state().size();
  }

  /** What one table has taken. */
  final class Share {
    private long bytes;

    /** Takes room for a table's first page, if there is any. */
    boolean opens(Game game) {
      synchronized (Capacity.this) {
        boolean fits = bytesOf(game) <= free;
        follow(game, fits ? 1 : 0);
        return fits;
      }
    }

    /** A table that is in play may always grow, even past what is free. */
    void follow(Game game, int pages) {
      synchronized (Capacity.this) {
        free += bytes;
        bytes = pages == 0 ? 0 : bytesOf(game) + pages * PAGE_BYTES;
        free -= bytes;
      }
    }
  }
}
