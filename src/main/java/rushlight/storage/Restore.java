package rushlight.storage;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.InstantSource;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.jdbi.v3.core.Handle;

/** Puts a backup in place, whole or not at all, and never over data that is there. */
public record Restore(Path backup, InstantSource clock) {
  /** Returns what to tell the host. The server must not be running. */
  public String into(Store store) {
    try (var folder = new DataFolder(store.folder());
        var in = Files.newInputStream(backup)) {
      var archive = new ArchiveReader(in);
      DatabaseUrl url = store.url();
      return url == null ? intoFile(archive, folder.path()) : intoServer(archive, url);
    } catch (IOException | SQLException e) {
      throw new IllegalStateException(
          "Cannot restore %s (%s). Nothing was replaced.".formatted(backup, reason(e)), e);
    }
  }

  private static String reason(Exception failure) {
    if (failure instanceof EOFException) {
      return "it is empty or cut short";
    }
    if (failure instanceof ZipException || failure instanceof JsonProcessingException) {
      return "it is damaged, or is not a backup";
    }
    String why =
        failure instanceof IOException io
            ? DataFolder.reason(io)
            : String.valueOf(failure.getMessage());
    return why.lines().findFirst().orElse("");
  }

  /** The old file is moved aside unopened, so this works however damaged it is. */
  private String intoFile(ArchiveReader archive, Path folder) throws IOException, SQLException {
    Path staging = folder.resolve("restoring");
    Path live = folder.resolve(H2File.NAME);
    DataFolder.erase(staging);
    try {
      try (var connections = new Connections(new H2(DataFolder.createPrivate(staging)))) {
        fill(connections, archive);
      }
      String told = "Restored into " + folder;
      // A rollback that was left by an upgrade would take the restored file's place.
      List<Path> old =
          Stream.of(live, folder.resolve(H2File.ROLLBACK)).filter(Files::exists).toList();
      if (!old.isEmpty()) {
        Path aside =
            Files.createTempDirectory(
                folder, "replaced-" + Backup.STAMP.format(clock.instant()) + "-");
        for (Path file : old) {
          DataFolder.syncFolderOf(Files.move(file, aside.resolve(file.getFileName())));
        }
        told += "\nWhat was there is kept in " + aside;
      }
      DataFolder.moveIntoPlace(staging.resolve(H2File.NAME), live);
      return told;
    } finally {
      DataFolder.erase(staging);
    }
  }

  private static String intoServer(ArchiveReader archive, DatabaseUrl url)
      throws IOException, SQLException {
    try (var connections = new Connections(new Postgres(url))) {
      connections.jdbi.useTransaction(handle -> dropUnusedTables(connections.engine, handle, url));
      fill(connections, archive);
    }
    return "Restored into " + url;
  }

  private static void dropUnusedTables(Engine engine, Handle handle, DatabaseUrl url) {
    engine.begin(handle);
    if (!Schema.isUnused(handle)) {
      throw new IllegalStateException(
          url
              + " already holds data, which a restore never replaces. Point DATABASE_URL at an empty database.");
    }
    Schema.tableNames(handle).forEach(table -> handle.execute("drop table " + table + " cascade"));
  }

  /** Rows go into the schema of the backup's version, which is then migrated as usual. */
  private static void fill(Connections connections, ArchiveReader archive)
      throws IOException, SQLException {
    Migrations.run(connections, archive.dataVersion());
    try (Handle handle = connections.jdbi.open()) {
      handle.begin();
      try {
        archive.fill(handle);
        handle.commit();
      } finally {
        handle.rollback();
      }
    }
    if (archive.dataVersion() < Migrations.LATEST) {
      Migrations.run(connections, Migrations.LATEST);
    }
    connections.jdbi.useHandle(connections.engine::sync);
  }
}
