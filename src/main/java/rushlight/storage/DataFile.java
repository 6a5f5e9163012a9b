package rushlight.storage;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.h2.mvstore.DataUtils;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.MVStoreException;

/** H2's file, and what it takes to open it without losing a commit. */
record DataFile(Path folder) {
  DataFile {
    folder = folder.toAbsolutePath().normalize();
  }

  Path path() {
    return folder.resolve("rushlight.mv.db");
  }

  boolean exists() {
    return Files.exists(path());
  }

  /** Without {@code retry:}, one interrupted thread would close the file for everyone. */
  String url() {
    return "jdbc:h2:retry:"
        + folder.resolve("rushlight")
        + ";WRITE_DELAY=0;RETENTION_TIME=5000;MAX_COMPACT_TIME=0;DB_CLOSE_ON_EXIT=FALSE"
        + ";QUERY_CACHE_SIZE=64;TRACE_LEVEL_FILE=0";
  }

  /** Must run before anything else opens the file. */
  void prepare() {
    try {
      Files.createDirectories(folder);
      if (exists() && !wasClosedCleanly()) {
        recover();
      }
      Files.deleteIfExists(cleanMark());
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot use the data folder " + folder + ": " + e, e);
    }
  }

  void markClean() {
    try {
      Files.writeString(cleanMark(), stamp());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** H2's quick recovery misses synced commits once it reuses space. A full scan finds them. */
  private void recover() {
    try {
      new MVStore.Builder()
          .fileName(path().toString())
          .recoveryMode()
          .autoCommitDisabled()
          .open()
          .close();
    } catch (MVStoreException e) {
      if (e.getErrorCode() == DataUtils.ERROR_FILE_LOCKED) {
        throw new IllegalStateException("Another Rushlight is already using " + folder, e);
      }
      throw e;
    }
  }

  private boolean wasClosedCleanly() throws IOException {
    return Files.exists(cleanMark()) && Files.readString(cleanMark()).equals(stamp());
  }

  /** Ties the mark to one state of the file, so that it cannot vouch for a restored copy. */
  private String stamp() throws IOException {
    return Files.size(path()) + " " + Files.getLastModifiedTime(path());
  }

  private Path cleanMark() {
    return folder.resolve("rushlight.closed");
  }
}
