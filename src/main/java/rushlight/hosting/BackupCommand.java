package rushlight.hosting;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import rushlight.storage.Backup;
import rushlight.storage.Backups;
import rushlight.text.Message;
import rushlight.text.MessageCodec;

/** The host's command, such as rclone, which is run until it has worked once for each backup. */
public final class BackupCommand {
  private static final JsonMapper JSON = new JsonMapper();

  private final ShellCommand command;
  private final Path folder;
  private final Path statusFile;
  private final InstantSource clock;

  /**
   * Kept in a file, since the server and the command line both run it.
   *
   * @param done the backups for which it has worked
   * @param workedAt when it last worked, or 0
   * @param failure what went wrong the last time that it was run, as an encoded message, or empty
   */
  public record Status(List<String> done, long workedAt, List<String> failure) {
    static final Status NEVER_RUN = new Status(List.of(), 0, List.of());

    public Message whyFailed() {
      return failure.isEmpty() ? Message.NONE : MessageCodec.decode(failure);
    }
  }

  public BackupCommand(String command, Path dataFolder, InstantSource clock) {
    this.command = new ShellCommand(command);
    this.folder = Backups.folderIn(dataFolder);
    this.statusFile = folder.resolveSibling("backup-command.json");
    this.clock = clock;
  }

  /** Runs it for each backup that still needs it, oldest first, and throws at the first failure. */
  public synchronized void runOnNewBackups() {
    List<Backup> kept =
        Backups.listIn(folder).stream().sorted(Comparator.comparing(Backup::madeAt)).toList();
    for (Backup backup : kept) {
      Status before = status();
      if (!before.done.contains(key(backup))) {
        Optional<Message> failure = command.run("BACKUP_FILE", backup.file().toString());
        if (failure.isPresent()) {
          save(new Status(before.done, before.workedAt, MessageCodec.encode(failure.get())));
          throw new IllegalStateException(
              "%s was made, but BACKUP_COMMAND failed. %s".formatted(backup.file(), failure.get()));
        }
        Stream<String> stillKept =
            kept.stream().map(BackupCommand::key).filter(before.done::contains);
        save(
            new Status(
                Stream.concat(stillKept, Stream.of(key(backup))).toList(),
                clock.millis(),
                List.of()));
      }
    }
  }

  /** With no file, or a damaged one, every backup is sent again. */
  public Status status() {
    try {
      return JSON.readValue(statusFile.toFile(), Status.class);
    } catch (IOException e) {
      return Status.NEVER_RUN;
    }
  }

  /** Two backups that are made in one second have one name. */
  private static String key(Backup backup) {
    return backup.name() + " " + backup.file().toFile().lastModified();
  }

  private void save(Status status) {
    Path unfinished = statusFile.resolveSibling(statusFile.getFileName() + ".part");
    try {
      JSON.writeValue(unfinished.toFile(), status);
      Files.move(unfinished, statusFile, ATOMIC_MOVE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
