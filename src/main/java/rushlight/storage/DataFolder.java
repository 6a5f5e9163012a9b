package rushlight.storage;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The folder that holds a server's files, claimed by one process at a time. */
public final class DataFolder implements AutoCloseable {
  private static final String SCRATCH = "scratch";

  private final Path path;
  private final @Nullable FileChannel lock;

  /** Makes the folder if need be, and claims it. The claim ends with the process. */
  DataFolder(Path folder) {
    this(folder, true);
  }

  /** Without a claim it can be used beside a running server, but not for H2's file. */
  DataFolder(Path folder, boolean claimed) {
    path = folder.toAbsolutePath().normalize();
    try {
      createPrivate(path);
      lock = claimed ? claim() : null;
    } catch (IOException e) {
      throw new UncheckedIOException(
          "Cannot write to the data folder "
              + path
              + " ("
              + reason(e)
              + "). Check its owner, or set DATA_DIR.",
          e);
    }
  }

  /** Makes a folder that only this user can open. One that exists is left as the host set it. */
  public static Path createPrivate(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      keepPrivate(Files.createDirectories(folder));
    }
    return folder;
  }

  /** Unlike POSIX permissions, these calls are harmless on Windows. */
  public static void keepPrivate(Path path) {
    File file = path.toFile();
    file.setReadable(false, false);
    file.setWritable(false, false);
    file.setExecutable(false, false);
    file.setReadable(true);
    file.setWritable(true);
    file.setExecutable(file.isDirectory());
  }

  /** Removes a folder and all that is in it, if it is there. */
  public static void erase(Path folder) {
    if (Files.exists(folder)) {
      try (var files = Files.walk(folder)) {
        files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  /** Gives a finished file its name, once it is on disk. */
  static Path moveIntoPlace(Path unfinished, Path name) throws IOException {
    try (var written = FileChannel.open(unfinished, WRITE)) {
      written.force(true);
    }
    Files.move(unfinished, name, ATOMIC_MOVE);
    syncFolderOf(name);
    return name;
  }

  /** Until then, a power cut could take back the file's naming or its deletion. */
  static void syncFolderOf(Path file) throws IOException {
    try (var folder = FileChannel.open(file.toAbsolutePath().resolveSibling("."))) {
      folder.force(true);
    } catch (AccessDeniedException onWindows) {
      // It opens no folder as a file, and has no other way to ask.
    }
  }

  static String reason(IOException failure) {
    return failure instanceof FileSystemException refusal
        ? Objects.requireNonNullElse(refusal.getReason(), "it is missing, or not this user's")
        : Objects.requireNonNullElse(failure.getMessage(), failure.toString());
  }

  Path path() {
    return path;
  }

  Path scratchFile() throws IOException {
    return Files.createTempFile(createPrivate(path.resolve(SCRATCH)), "", "");
  }

  private FileChannel claim() throws IOException {
    var file = FileChannel.open(path.resolve("rushlight.lock"), CREATE, WRITE);
    if (!tryLock(file)) {
      file.close();
      throw new IllegalStateException("Another Rushlight is already using " + path);
    }
    erase(path.resolve(SCRATCH));
    return file;
  }

  private static boolean tryLock(FileChannel file) throws IOException {
    try {
      return file.tryLock() != null;
    } catch (OverlappingFileLockException heldByThisProcess) {
      return false;
    }
  }

  @Override
  public void close() {
    try {
      if (lock != null) {
        lock.close();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
