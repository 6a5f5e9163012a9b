package rushlight.admin;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rushlight.hosting.BackupCommand;
import rushlight.hosting.ScheduledJobs;
import rushlight.storage.Backup;
import rushlight.storage.Database;
import rushlight.storage.DiskUse;
import rushlight.text.Message;
import rushlight.web.Days;
import rushlight.web.Download;
import rushlight.web.Problem;

/** Disk use and backups. */
public record BackupsSection(
    Database database, boolean wipesDisk, Optional<BackupCommand> command, ScheduledJobs jobs)
    implements Section {
  private static final long LOW_BYTES = 200_000_000;
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("HH:mm", Locale.UK).withZone(ZoneOffset.UTC);

  /** One backup. */
  public record Row(String name, Message day, Message time, Message reason, Message size) {}

  /** When the host's command last worked, if it has, and how it has failed since, if it has. */
  public record Copying(Message day, Message time, Message failure) {}

  /** What the section shows. */
  public record Model(
      boolean wipesDisk,
      boolean low,
      Message data,
      Message backups,
      Message free,
      List<Row> rows,
      @Nullable Copying copying) {}

  @Override
  public String template() {
    return "admin/backups";
  }

  @Override
  public Model model() {
    DiskUse use = database.diskUse();
    return new Model(
        wipesDisk,
        use.free() < LOW_BYTES,
        size(use.database()),
        size(use.backups()),
        size(use.free()),
        database.backups().list().stream().map(BackupsSection::row).toList(),
        command.map(it -> copying(it.status())).orElse(null));
  }

  @Override
  public void addTo(RoutesConfig routes) {
    routes.post("/admin/backups", this::make);
    routes.get("/admin/backups/{backup}", this::download);
  }

  private void make(Context ctx) {
    database.backups().make();
    command.ifPresent(it -> jobs.runSoon(it::runOnNewBackups));
    ctx.redirect("/admin#backups", HttpStatus.SEE_OTHER);
  }

  private void download(Context ctx) throws IOException {
    Backup backup =
        database
            .backups()
            .named(ctx.pathParam("backup"))
            .orElseThrow(() -> new Problem(404, "That backup is no longer here."));
    ctx.disableCompression();
    new Download(backup.name(), "application/gzip")
        .begin(ctx)
        .header(Header.CONTENT_LENGTH, String.valueOf(backup.bytes()))
        .result(Files.newInputStream(backup.file()));
  }

  private static Copying copying(BackupCommand.Status status) {
    long at = status.workedAt();
    return new Copying(
        at == 0 ? Message.NONE : Days.of(at), time(Instant.ofEpochMilli(at)), status.whyFailed());
  }

  private static Row row(Backup backup) {
    Message reason =
        switch (backup.reason()) {
          case DAILY -> Message.of("daily");
          case MANUAL -> Message.of("on request");
          case UPGRADE -> Message.of("before an upgrade");
        };
    return new Row(
        backup.name(),
        Days.of(backup.madeAt().toEpochMilli()),
        time(backup.madeAt()),
        reason,
        size(backup.bytes()));
  }

  private static Message time(Instant instant) {
    return Message.of("{} UTC", TIME.format(instant));
  }

  private static Message size(long bytes) {
    if (bytes < 999_000) {
      return Message.of("{} KB", (bytes + 999) / 1000);
    }
    return bytes < 999_000_000
        ? Message.of("{} MB", String.format(Locale.ROOT, "%.1f", bytes / 1e6))
        : Message.of("{} GB", String.format(Locale.ROOT, "%.1f", bytes / 1e9));
  }
}
