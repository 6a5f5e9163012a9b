package rushlight.bench;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.HdrHistogram.Histogram;
import rushlight.rulesets.Rulesets;
import rushlight.view.Screen;

/** The dashboard, and the table beside it, with the usual amount prepared and with ten times it. */
final class Preparation {
  private static final int USUAL = 20;
  private static final String TABLE =
      IntStream.rangeClosed(1, 100)
          .mapToObj(n -> n + ". 2d6 pilgrims led by [Names]")
          .collect(Collectors.joining("\n"));

  private Preparation() {}

  static void run(Report report) throws IOException {
    try (Host host = new Host();
        Wire wire = new Wire(host.url)) {
      Histogram idle = host.idle();
      for (int each : List.of(0, USUAL, 10 * USUAL)) {
        Sitting table =
            Sitting.at(host, wire, Rulesets.ALL.get(0).id(), Sitting.Size.DEMO).readyToBeHit(wire);
        Chair referee = table.referee();
        IntStream.range(0, each).forEach(n -> prepare(referee, wire, n));
        AtomicLong n = new AtomicLong();
        for (Screen screen : List.of(Screen.TABLE, Screen.PREP)) {
          Histogram nanos =
              Load.oneByOne(
                  () -> {
                    table.edit(
                        wire,
                        table.characters().get(0),
                        "hp",
                        n.incrementAndGet() % 2 == 0 ? "+1" : "-1");
                    referee.get(wire, referee.campaign() + screen.path());
                  });
          String work =
              "An HP change, then the %s page, with %d encounters and %d d100 tables, p50 / p99";
          report.add(
              work.formatted(screen.name().toLowerCase(Locale.ROOT), each, each),
              Report.latency(nanos),
              "",
              Report.ratio(nanos, idle));
        }
      }
    }
  }

  private static void prepare(Chair referee, Wire wire, int n) {
    referee.play(
        wire,
        "encounter.prepare/encounters",
        "title",
        "Room " + n,
        "foes",
        "2d4 goblins, ogre (leader), wolf");
    referee.play(wire, "tables.paste/tables", "title", "Road " + n, "text", TABLE, "sure", "yes");
  }
}
