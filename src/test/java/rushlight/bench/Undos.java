package rushlight.bench;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.HdrHistogram.Histogram;
import org.jsoup.Jsoup;

/** How long it takes to undo a hit, with its pushes to seven sockets, by how far back it is. */
final class Undos {
  private static final int REPEATS = 5;

  private Undos() {}

  static void run(Report report) throws IOException {
    try (Host host = new Host();
        Wire wire = new Wire(host.url)) {
      for (String game : List.of("hosr", "osehouse")) {
        Sitting table = Sitting.at(host, wire, game, Sitting.Size.DEMO).readyToBeHit(wire);
        table.listen(pushed -> {}).forEach(CompletableFuture::join);
        for (int attacksSince : List.of(0, 25, 400)) {
          Histogram delays = Load.histogram();
          for (int n = 0; n < REPEATS; n++) {
            String undo = undoOfAHit(table, wire, attacksSince);
            Load.time(delays, () -> confirm(table.referee(), wire, undo));
          }
          String work =
              "Undo a hit with %d attacks since, %s, p50 / worst".formatted(attacksSince, game);
          report.add(work, Report.latency(delays), attacksSince < 100 ? "20 ms" : "about 1 s", "");
        }
      }
    }
  }

  private static String undoOfAHit(Sitting table, Wire wire, int attacksSince) {
    table.attack(wire, 0);
    String undo =
        table.referee().page(wire).select("#log [hx-post*=/undo/]").last().attr("hx-post");
    IntStream.range(0, attacksSince).forEach(n -> table.attack(wire, n));
    return undo;
  }

  private static void confirm(Chair referee, Wire wire, String undo) {
    Wire.Answer answer = referee.post(wire, undo, List.of());
    if (answer.status() != 204) {
      String sure = Jsoup.parse(answer.text()).expectFirst("[hx-post]").attr("hx-post");
      referee.post(wire, sure, List.of()).expect(204);
    }
  }
}
