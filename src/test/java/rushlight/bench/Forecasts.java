package rushlight.bench;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.HdrHistogram.Histogram;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import rushlight.engine.api.Ruleset;
import rushlight.rulesets.Rulesets;

/** How fast four fight six in each game, and how a table on the same core fares meanwhile. */
final class Forecasts {
  private static final Sitting.Size FOUR = new Sitting.Size(4, 0, 0);
  private static final int ATTACKS_A_SECOND = 20;

  private Forecasts() {}

  static void run(Report report) throws IOException {
    try (Host host = new Host(Map.of("RATE_FACTOR", "1000"));
        Wire wire = new Wire(host.url)) {
      Histogram idle = host.idle();
      for (Ruleset game : Rulesets.ALL) {
        Forecast forecast = Forecast.prepared(host, wire, game);
        repeatedly(Load.RUN, () -> forecast.fightsASecond(wire));
        report.add(
            "Forecast, four against six, " + game.name(),
            "%,d fights a second".formatted(forecast.fightsASecond(wire)),
            "2,000",
            "");
      }
      Sitting table =
          Sitting.at(host, wire, Rulesets.ALL.get(0).id(), Sitting.Size.DEMO).readyToBeHit(wire);
      table.listen(pushed -> {}).forEach(CompletableFuture::join);
      Load.atRate(host.url, 1, 5 * ATTACKS_A_SECOND, Load.RUN.multipliedBy(3), table::attack);
      Histogram alone = Load.atRate(host.url, 1, ATTACKS_A_SECOND, Load.RUN, table::attack);
      report.add(
          "An attack with no forecast running, p50 / p99",
          Report.latency(alone),
          "",
          Report.ratio(alone, idle));
      // The server has hung up on it by now.
      wire.close();
      Histogram meanwhile =
          attacksDuring(host, wire, table, Forecast.prepared(host, wire, Rulesets.ALL.get(0)));
      report.add(
          "The same while one runs, p50 / p99",
          Report.latency(meanwhile),
          "50 ms at p99",
          Report.ratio(meanwhile, idle));
    }
  }

  private static Histogram attacksDuring(Host host, Wire wire, Sitting table, Forecast forecast) {
    CompletableFuture<Void> forecasting =
        CompletableFuture.runAsync(
            () -> repeatedly(Load.RUN, () -> forecast.fightsASecond(wire)),
            work -> new Thread(work).start());
    Histogram nanos = Load.atRate(host.url, 1, ATTACKS_A_SECOND, Load.RUN, table::attack);
    forecasting.join();
    return nanos;
  }

  private static void repeatedly(Duration length, Runnable work) {
    for (long end = System.nanoTime() + length.toNanos(); System.nanoTime() < end; ) {
      work.run();
    }
  }

  private record Forecast(Chair referee, String path) {
    static Forecast prepared(Host host, Wire wire, Ruleset game) {
      Chair referee = Sitting.at(host, wire, game.id(), FOUR).referee();
      referee.play(wire, "encounter.prepare/encounters", "foes", "6 goblins");
      Document page = Jsoup.parse(referee.get(wire, referee.campaign() + "/forecast").text());
      return new Forecast(referee, page.expectFirst("form.terms").attr("action"));
    }

    /** From the click to the last of the progress, asked for as often as a browser asks. */
    long fightsASecond(Wire wire) {
      long start = System.nanoTime();
      referee.post(wire, path, List.of()).expect(303);
      Element outlook;
      do {
        Load.waitUntil(System.nanoTime() + 300_000_000);
        outlook =
            Jsoup.parse(referee.get(wire, path.replace("?", "/progress?")).text())
                .expectFirst("#outlook");
      } while (outlook.hasAttr("hx-get"));
      long fights = Long.parseLong(outlook.expectFirst(".fights").text().replaceAll("\\D", ""));
      return fights * 1_000_000_000 / (System.nanoTime() - start);
    }
  }
}
