package rushlight.bench;

import java.io.IOException;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import org.HdrHistogram.Histogram;
import rushlight.rulesets.Rulesets;

/** Many tables of seven, each acting every two seconds. */
final class Crowd {
  private static final int TABLES =
      Integer.parseInt(System.getenv().getOrDefault("BENCH_TABLES", "300"));
  private static final int SECONDS_BETWEEN_ACTIONS = 2;
  private static final int SLOW_SYNC_MILLIS = 10;
  private static final int BUILDERS = 8;
  private static final int CONNECTIONS = 64;

  private final Host host;
  private final Report report;
  private final List<Sitting> tables;
  private final AtomicLong pushes = new AtomicLong();

  private Crowd(Host host, Report report) {
    this.host = host;
    this.report = report;
    Collection<Sitting> built = new ConcurrentLinkedQueue<>();
    Load.together(
        host.url,
        BUILDERS,
        (wire, builder) -> {
          for (long n = builder; n < TABLES; n += BUILDERS) {
            String game = Rulesets.ALL.get((int) (n % Rulesets.ALL.size())).id();
            built.add(Sitting.at(host, wire, game, Sitting.Size.DEMO).readyToBeHit(wire));
          }
        });
    this.tables = List.copyOf(built);
  }

  static void run(Report report) throws IOException {
    try (Host host = new Host()) {
      Crowd crowd = new Crowd(host, report);
      crowd.tables.forEach(
          table ->
              table
                  .listen(length -> crowd.pushes.incrementAndGet())
                  .forEach(CompletableFuture::join));
      crowd.play("%,d tables of seven, each acting every 2 s".formatted(TABLES));
      crowd.reconnect();
      crowd.play("The same, after that restart");
      host.slowEachSync(SLOW_SYNC_MILLIS);
      crowd.reconnect();
      crowd.play("The same, with 10 ms added to each sync");
    }
  }

  private void reconnect() throws IOException {
    Footprint.restart(host, tables.get(0).referee());
    long start = System.nanoTime();
    tables.stream()
        .flatMap(table -> table.listen(length -> pushes.incrementAndGet()).stream())
        .toList()
        .forEach(CompletableFuture::join);
    report.add(
        "All their pages reconnect at once after a restart",
        "%.1f s".formatted((System.nanoTime() - start) / 1e9),
        "",
        "");
  }

  private void play(String work) throws IOException {
    // On a busy core the optimising compiler needs about a minute.
    act(Load.RUN.multipliedBy(4));
    pushes.set(0);
    Histogram nanos = act(Load.RUN.multipliedBy(2));
    String measured =
        "%s, %.1f pushes an action, %d MiB"
            .formatted(
                Report.latency(nanos),
                (double) pushes.get() / nanos.getTotalCount(),
                host.residentMebibytes());
    report.add(
        work + ", p50 / p99", measured, "50 ms at p99, 512 MB", Report.ratio(nanos, host.idle()));
  }

  /** A command is answered after its pushes are sent, so its latency covers theirs. */
  private Histogram act(Duration length) {
    return Load.atRate(
        host.url,
        CONNECTIONS,
        TABLES / SECONDS_BETWEEN_ACTIONS,
        length,
        (wire, n) -> tables.get((int) (n % TABLES)).attack(wire, n / TABLES));
  }
}
