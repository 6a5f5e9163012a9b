package rushlight.storage;

import org.h2.mvstore.FileStore;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.RandomAccessStore;

/** Gives back to the disk what H2's file no longer needs, a short step at a time. */
final class Compaction {
  private static final int MB = 1024 * 1024;
  private static final int TOLERATED_WASTE_BYTES = 8 * MB;
  private static final int LEAST_EFFORT_BYTES = 2 * MB;
  private static final int MOST_EFFORT_BYTES = 16 * MB;
  private static final int STEPS_OF_REST = 120;

  private int effort = LEAST_EFFORT_BYTES;
  private int resting;

  /**
   * H2 skips any piece that is larger than the effort allowed, so a step that gains nothing tries
   * harder. After a large deletion H2 can also count pages as live that are not, and never free
   * them.
   *
   * @param busy whether many tables would wait for it, so that more waste is tolerated
   * @return true if only writing the file afresh can help
   */
  boolean step(MVStore store, boolean busy) {
    FileStore<?> file = store.getFileStore();
    resting = Math.max(0, resting - 1);
    if (resting > 0 || file.size() < (busy ? 3 : 2) * live(file) + TOLERATED_WASTE_BYTES) {
      return false;
    }
    long before = file.size() + occupied(file);
    pack(store);
    boolean gained = file.size() + occupied(file) < before - before / 50 - MB;
    boolean exhausted = !gained && effort == MOST_EFFORT_BYTES;
    resting = exhausted ? STEPS_OF_REST : 0;
    effort = gained || exhausted ? LEAST_EFFORT_BYTES : 2 * effort;
    return exhausted && file.size() > 3 * live(file) + TOLERATED_WASTE_BYTES;
  }

  /** Gathers scattered pages, then moves the file's tail into its gaps so that it can be cut. */
  private void pack(MVStore store) {
    // Each part is synced before the next, so one older version is enough to fall back on.
    store.setVersionsToKeep(1);
    try {
      store.compact(100, effort);
      // Space is freed only when later versions have been written, even empty ones.
      for (int version = 0; version < 3; version++) {
        store.setStoreVersion(store.getStoreVersion());
        store.commit();
        store.sync();
      }
      ((RandomAccessStore) store.getFileStore()).compactMoveChunks(100, 2L * effort, store);
      store.sync();
    } finally {
      store.setVersionsToKeep(H2File.VERSIONS_KEPT);
    }
  }

  static long live(FileStore<?> file) {
    return occupied(file) * file.getChunksFillRate() / 100;
  }

  private static long occupied(FileStore<?> file) {
    return file.size() * file.getFillRate() / 100;
  }
}
