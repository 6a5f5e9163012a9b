package rushlight.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;

/** Every row of every table, in an order that no database decides. */
public final class Contents {
  private Contents() {}

  public static List<String> of(Store store) throws IOException {
    try (var database = new Database(store, InstantSource.system())) {
      return of(database.backups().make().file());
    }
  }

  public static List<String> of(Path backup) throws IOException {
    List<String> rows = new ArrayList<>();
    try (var lines =
        new BufferedReader(
            new InputStreamReader(new GZIPInputStream(Files.newInputStream(backup)), UTF_8))) {
      String heading = "";
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        heading = line.startsWith("{") ? line : heading;
        rows.add(heading + line);
      }
    }
    rows.sort(null);
    return rows;
  }
}
