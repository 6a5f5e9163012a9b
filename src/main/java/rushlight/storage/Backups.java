package rushlight.storage;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import rushlight.web.Problem;
import rushlight.web.Tokens;

/** The backups in the data folder. Making one holds up no play. Thread-safe. */
public final class Backups {
  private static final String UNFINISHED = "unfinished";

  private final Connections connections;
  private final Path folder;
  private final InstantSource clock;

  Backups(Connections connections, Path dataFolder, InstantSource clock) {
    this.connections = connections;
    this.folder = folderIn(dataFolder);
    this.clock = clock;
  }

  public Path folder() {
    return folder;
  }

  /** Newest first. */
  public List<Backup> list() {
    return listIn(folder);
  }

  /** Where a data folder's backups are kept. */
  public static Path folderIn(Path dataFolder) {
    return dataFolder.toAbsolutePath().normalize().resolve("backups");
  }

  /** Newest first. It needs no database, so it works while a server holds H2's file. */
  public static List<Backup> listIn(Path folder) {
    return files(folder)
        .flatMap(file -> Backup.at(file.toPath()).stream())
        .sorted(Comparator.comparing(Backup::madeAt).reversed())
        .toList();
  }

  /** Safe for a name from a browser: only a listed backup can match. */
  public Optional<Backup> named(String name) {
    return list().stream().filter(backup -> backup.name().equals(name)).findFirst();
  }

  /** Backs up everything as it stands now. */
  public Backup make() {
    return make(Backup.Reason.MANUAL);
  }

  /** Makes today's backup, unless there is one. */
  public void makeIfDue() {
    Instant midnight = clock.instant().truncatedTo(ChronoUnit.DAYS);
    if (madeFor(Backup.Reason.DAILY).allMatch(backup -> backup.madeAt().isBefore(midnight))) {
      make(Backup.Reason.DAILY);
    }
  }

  /** A file gets its name only once it is whole and on disk, and only then do old ones go. */
  synchronized Backup make(Backup.Reason reason) {
    Backup backup = connections.using(() -> save(Backup.in(folder, clock.instant(), reason)));
    madeFor(reason)
        .filter(other -> !other.equals(backup))
        .skip(reason.kept - 1L)
        .forEach(old -> old.file().toFile().delete());
    return backup;
  }

  private Backup save(Backup backup) {
    // The command line may be making one beside the server.
    Path unfinished = folder.resolve(UNFINISHED + Tokens.id());
    try {
      DataFolder.createPrivate(folder);
      deleteAbandoned();
      write(unfinished);
      DataFolder.moveIntoPlace(unfinished, backup.file());
    } catch (IOException | SQLException e) {
      throw new Problem(
          507, "Could not write a backup in {}: {}", folder, String.valueOf(e.getMessage()));
    } finally {
      unfinished.toFile().delete();
    }
    return backup;
  }

  /** What a crash left. A file that is still being written has changed within the hour. */
  private void deleteAbandoned() {
    long hourAgo = System.currentTimeMillis() - Duration.ofHours(1).toMillis();
    files(folder)
        .filter(file -> file.getName().startsWith(UNFINISHED) && file.lastModified() < hourAgo)
        .forEach(File::delete);
  }

  private static Stream<File> files(Path folder) {
    return Stream.of(Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0]));
  }

  private void write(Path file) throws IOException, SQLException {
    try (var out = Files.newOutputStream(file);
        Handle snapshot = connections.snapshot()) {
      DataFolder.keepPrivate(file);
      try {
        Archive.write(snapshot, out);
      } finally {
        snapshot.rollback();
      }
    }
  }

  private Stream<Backup> madeFor(Backup.Reason reason) {
    return list().stream().filter(backup -> backup.reason() == reason);
  }
}
