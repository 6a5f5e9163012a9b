package rushlight.storage;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A copy of the live file is what a crash at that moment would leave. */
final class Crash {
  private Crash() {}

  /** Opens such a copy. The writer makes it, so that the file cannot be tidied half-way through. */
  static Database recover(Database live, Path folder, Path into) {
    live.write(
        handle -> {
          try {
            return Files.copy(folder.resolve(H2File.NAME), into.resolve(H2File.NAME));
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
    return new Database(into);
  }
}
