package rushlight.storage;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Where a server keeps things: all in its folder, or in PostgreSQL with backups in the folder. */
public record Store(Path folder, @Nullable DatabaseUrl url) {
  /** False for a folder or a database in which no server has ever run. */
  public boolean exists() {
    return url == null ? Files.exists(folder.resolve(H2File.NAME)) : ask(Migrations::versionOf) > 0;
  }

  /** Whether other processes may use the database at the same time. */
  public boolean isShared() {
    return url != null;
  }

  /** Whether it is a PostgreSQL database that holds more than empty tables of Rushlight's. */
  public boolean holdsRemoteData() {
    return isShared() && !ask(Schema::isUnused);
  }

  private <T> T ask(Function<Handle, T> query) {
    try (var connections = new Connections(engine())) {
      return connections.jdbi.withHandle(query::apply);
    }
  }

  Engine engine() {
    return url == null ? new H2(folder.toAbsolutePath().normalize()) : new Postgres(url);
  }
}
