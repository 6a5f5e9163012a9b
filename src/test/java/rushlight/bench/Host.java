package rushlight.bench;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;
import rushlight.testing.Jar;
import rushlight.testing.Server;
import rushlight.testing.Visitor;

/** The packaged jar on core 0, with the Procfile's flags and a folder of its own. */
final class Host implements AutoCloseable {
  private final Path folder = Files.createTempDirectory("rushlight-bench");
  private final Map<String, String> settings = new HashMap<>();
  private final List<String> command = new ArrayList<>(List.of("taskset", "-c", "0", "bin/serve"));
  private Jar jar;
  final URI url;
  final Visitor admin;

  Host() throws IOException {
    this(Map.of());
  }

  Host(Map<String, String> more) throws IOException {
    settings.putAll(Map.of("PORT", "0", "DATA_DIR", folder.toString()));
    settings.put("JDK_JAVA_OPTIONS", System.getenv().getOrDefault("BENCH_SERVER_OPTIONS", ""));
    settings.putAll(more);
    start();
    URI setup = URI.create(jar.printed("setup: "));
    url = setup.resolve("/");
    settings.put("PORT", "" + url.getPort());
    admin = visitor();
    admin.submit(setup.getPath(), "name", "Referee", "password", Server.PASSWORD).location();
  }

  Visitor visitor() {
    return new Visitor("http://" + url.getAuthority());
  }

  void stop() {
    jar.stop();
  }

  void start() throws IOException {
    jar = new Jar(command, settings);
  }

  /** From the next start on, as on a cheap disk. It takes strace, which stops only those calls. */
  void slowEachSync(int millis) {
    command.addAll(
        0,
        List.of(
            "strace",
            "-Df",
            "--seccomp-bpf",
            "-qq",
            "-o/dev/null",
            "-etrace=fsync,fdatasync",
            "-einject=fsync,fdatasync:delay_exit=" + millis + "ms"));
  }

  /** The latency of a route that does nothing, to set other figures against. */
  Histogram idle() {
    try (Wire wire = new Wire(url)) {
      return Load.oneByOne(() -> wire.get("/healthz", ""));
    }
  }

  long residentMebibytes() throws IOException {
    try (Stream<String> status = Files.lines(Path.of("/proc", "" + jar.pid(), "status"))) {
      String line = status.filter(it -> it.startsWith("VmRSS")).findFirst().orElseThrow();
      return Long.parseLong(line.replaceAll("\\D", "")) / 1024;
    }
  }

  @Override
  public void close() throws IOException {
    stop();
    try (Stream<Path> files = Files.walk(folder)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    }
  }
}
