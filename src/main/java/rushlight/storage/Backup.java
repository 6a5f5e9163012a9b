package rushlight.storage;

import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** A finished backup. Its file's name says when and why it was made. */
public record Backup(Path file, Instant madeAt, Reason reason) {
  static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("uuuu-MM-dd-HHmmss").withZone(ZoneOffset.UTC);
  private static final Pattern NAME =
      Pattern.compile(
          "rushlight-(\\d{4}-\\d\\d-\\d\\d-\\d{6})-(daily|manual|upgrade)\\.jsonl\\.gz");

  /** Each kind is pruned by itself, so that a run of one cannot push out the others. */
  public enum Reason {
    DAILY(7),
    MANUAL(5),
    UPGRADE(3);

    final int kept;

    Reason(int kept) {
      this.kept = kept;
    }
  }

  static Backup in(Path folder, Instant now, Reason reason) {
    String name =
        "rushlight-%s-%s.jsonl.gz"
            .formatted(STAMP.format(now), reason.name().toLowerCase(Locale.ROOT));
    return at(folder.resolve(name)).orElseThrow();
  }

  static Optional<Backup> at(Path file) {
    var parts = NAME.matcher(file.toFile().getName());
    return parts.matches()
        ? Optional.of(
            new Backup(
                file,
                STAMP.parse(parts.group(1), Instant::from),
                Reason.valueOf(parts.group(2).toUpperCase(Locale.ROOT))))
        : Optional.empty();
  }

  public String name() {
    return file.toFile().getName();
  }

  public long bytes() {
    return file.toFile().length();
  }
}
