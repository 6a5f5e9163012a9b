package rushlight.endure;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import rushlight.testing.Jar;
import rushlight.testing.Server;
import rushlight.testing.Visitor;

/** The packaged server on one folder and one port, however often it is killed. */
final class Hosted implements AutoCloseable {
  final Visitor admin;
  private final Path folder;
  private final Map<String, String> settings = new HashMap<>();
  private String url;
  private Jar jar;

  Hosted(Path folder) throws IOException {
    this(folder, Map.of());
  }

  Hosted(Path folder, Map<String, String> extra) throws IOException {
    settings.putAll(extra);
    this.folder = folder;
    settings.putAll(
        Map.of(
            "DATA_DIR",
            folder.toString(),
            "PORT",
            System.getProperty("port", "0"),
            "RATE_FACTOR",
            "1000"));
    start();
    settings.put("PORT", String.valueOf(URI.create(url).getPort()));
    admin = new Visitor(url);
    admin
        .submit(
            URI.create(jar.printed("setup: ")).getPath(),
            "name",
            "Morwen",
            "password",
            Server.PASSWORD)
        .location();
  }

  void start() throws IOException {
    jar = new Jar(settings);
    url = jar.printed("Rushlight is at ");
  }

  String url() {
    return url;
  }

  Jar jar() {
    return jar;
  }

  /** Runs the backup command beside the server. */
  Path backUp() throws IOException {
    try (var command = new Jar(settings, "backup")) {
      return Path.of(command.success().get(0));
    }
  }

  double fileMegabytes() {
    return folder.resolve("rushlight.mv.db").toFile().length() / 1e6;
  }

  @Override
  public void close() {
    jar.kill();
  }
}
