package rushlight.play;

import rushlight.game.Game;

/**
 * How much of the heap open tables and their pages may take. A full server turns newcomers away,
 * since one that ran short would stall every table. Thread-safe.
 */
final class Capacity {
  /** These three were read off heap dumps of a crowd, and rounded up. */
  static final long PAGE_BYTES = 9_000;

  private static final long TABLE_BYTES = 110_000;
  private static final long THING_BYTES = 2_000;

  private static final long SERVERS_OWN_BYTES = 35_000_000;

  /** The collector needs the rest to work in. */
  private static final double USABLE = 0.65;

  private long free;

  private Capacity(long bytes) {
    this.free = bytes;
  }

  static Capacity ofHeap() {
    long heap = Runtime.getRuntime().maxMemory();
    return new Capacity(Math.max(heap / 4, (long) (USABLE * heap) - SERVERS_OWN_BYTES));
  }

  static long bytesOf(Game game) {
    return TABLE_BYTES + THING_BYTES * game.state().size();
  }

  synchronized boolean takes(long bytes) {
    boolean fits = bytes <= free;
    free -= fits ? bytes : 0;
    return fits;
  }

  /** A table that is in play always has room for its own, even if that is more than there is. */
  synchronized void change(long bytes) {
    free -= bytes;
  }
}
