package rushlight.storage;

import org.h2.mvstore.FileStore;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.RandomAccessStore;

/** Gives back to the disk what H2's file no longer needs, a short step at a time. */
final class Shrinking {
  private static final int MB = 1024 * 1024;
  private static final int TOLERATED_WASTE_BYTES = 8 * MB;
  private static final int LEAST_EFFORT_BYTES = 2 * MB;
  private static final int MOST_EFFORT_BYTES = 16 * MB;
  private static final int STEPS_OF_REST = 120;

  private int effort = LEAST_EFFORT_BYTES;
  private int resting;

  /**
   * H2 skips any piece that is larger than the effort allowed, so a step that gains nothing tries
   * harder. If that fails too, a backup is probably still reading the old pieces.
   */
  void step(MVStore store) {
    FileStore<?> file = store.getFileStore();
    if (resting > 0) {
      resting--;
    } else if (isWasteful(file)) {
      long before = file.size() + occupied(file);
      pack(store);
      boolean gained = file.size() + occupied(file) < before - MB;
      boolean beaten = !gained && effort == MOST_EFFORT_BYTES;
      resting = beaten ? STEPS_OF_REST : 0;
      effort = gained || beaten ? LEAST_EFFORT_BYTES : 2 * effort;
    }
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

  private static boolean isWasteful(FileStore<?> file) {
    long live = occupied(file) * file.getChunksFillRate() / 100;
    return file.size() > 2 * live + TOLERATED_WASTE_BYTES;
  }

  private static long occupied(FileStore<?> file) {
    return file.size() * file.getFillRate() / 100;
  }
}
