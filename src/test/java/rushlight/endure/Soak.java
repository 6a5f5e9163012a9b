package rushlight.endure;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rushlight.storage.Database;
import rushlight.testing.Socket;
import rushlight.testing.Visitor;

class Soak {
  private static final int MINUTES = Integer.getInteger("minutes", 20);
  private static final int TABLES = 6;
  private static final int PLAYERS = 4;

  @TempDir Path folder;
  private final List<Sample> samples = new ArrayList<>();
  private final List<String> starved = new ArrayList<>();

  /** In megabytes. The heap is what a full collection leaves. */
  record Sample(double heap, double resident, double file) {}

  record Player(Visitor visitor, String campaign) {
    /** Loads the page, rolls some dice and stays to watch. */
    Socket arrive() {
      assertThat(visitor.get(campaign).status()).isEqualTo(200);
      assertThat(visitor.say(campaign, "2d6+1 for the door").status()).isEqualTo(204);
      return visitor.socket(campaign + "/live");
    }
  }

  @Test
  void memoryStaysFlatAndTheFileStaysNearTheSizeOfItsData() throws Exception {
    List<String> log;
    List<Purse> purses;
    try (var server = new Hosted(folder)) {
      purses = Stream.generate(() -> new Purse(server)).limit(TABLES).toList();
      List<Player> players =
          purses.stream()
              .flatMap(
                  purse ->
                      IntStream.range(0, PLAYERS)
                          .mapToObj(n -> new Player(purse.seat("Player " + n), purse.campaign)))
              .toList();
      play(server, purses, players);
      log = server.jar().stop();
    }
    try (var database = new Database(folder)) {
      purses.forEach(purse -> purse.audit(database));
      double data =
          database.read(
              handle ->
                  handle
                      .select("select sum(length(json)) / 1e6 from entry")
                      .mapTo(double.class)
                      .one());
      System.out.printf("the log holds %.1f MB of JSON%n", data);
      assertThat(samples).allMatch(sample -> sample.file < 3 * data + 16);
    }
    assertThat(log).isEmpty();
    // Caches fill during the first half.
    assertThat(mean(3, Sample::heap)).isLessThan(1.1 * mean(2, Sample::heap));
    assertThat(mean(3, Sample::resident)).isLessThan(1.1 * mean(2, Sample::resident));
    assertThat(starved).as("sockets that fell silent").isEmpty();
  }

  private void play(Hosted server, List<Purse> purses, List<Player> players)
      throws IOException, InterruptedException {
    try (var load = new Load(purses, Duration.ofMillis(300))) {
      long start = System.nanoTime();
      for (int minute = 1; minute <= MINUTES; minute++) {
        List<Socket> sockets = players.stream().map(Player::arrive).toList();
        load.await(30 * TABLES);
        if (minute % 5 == 0) {
          server.admin.post("/admin/backups").location();
        }
        Thread.sleep(
            Math.max(
                0, Duration.ofMinutes(minute).minusNanos(System.nanoTime() - start).toMillis()));
        samples.add(sample(server));
        System.out.printf(
            "minute %d: %d actions, %s%n",
            minute, Load.acknowledged(purses), samples.get(minute - 1));
        sockets.stream()
            .filter(socket -> socket.received().size() < 10)
            .map(Socket::toString)
            .forEach(starved::add);
        sockets.forEach(Socket::close);
      }
      assertThat(load.isUnbroken()).isTrue();
    }
  }

  private double mean(int quarter, ToDoubleFunction<Sample> figure) {
    return samples.subList(quarter * MINUTES / 4, (quarter + 1) * MINUTES / 4).stream()
        .mapToDouble(figure)
        .average()
        .orElseThrow();
  }

  private static Sample sample(Hosted server) throws IOException {
    String pid = String.valueOf(server.jar().pid());
    long residentKb =
        lastNumber(Files.readAllLines(Path.of("/proc", pid, "status")).stream(), "VmRSS");
    String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
    try (var histogram =
        new ProcessBuilder(jcmd, pid, "GC.class_histogram").start().inputReader()) {
      return new Sample(
          lastNumber(histogram.lines(), "Total") / 100_000 / 10.0,
          residentKb * 1024 / 100_000 / 10.0,
          Math.round(server.fileMegabytes() * 10) / 10.0);
    }
  }

  private static long lastNumber(Stream<String> lines, String start) {
    return Long.parseLong(
        lines
            .filter(line -> line.startsWith(start))
            .findFirst()
            .orElseThrow()
            .replaceAll(".*\\s(\\d+)\\D*$", "$1"));
  }
}
