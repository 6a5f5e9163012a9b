package rushlight.storage;

import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where a server keeps things: all in its folder, or in PostgreSQL with backups in the folder. */
public record Store(Path folder, @Nullable DatabaseUrl url) {
  /** False for a folder in which no server has ever run. */
  public boolean exists() {
    return url != null || Files.exists(folder.resolve(H2File.NAME));
  }

  Engine engine() {
    return url == null ? new H2(folder.toAbsolutePath().normalize()) : new Postgres(url);
  }
}
