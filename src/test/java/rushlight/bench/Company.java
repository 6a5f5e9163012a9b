package rushlight.bench;

import java.io.IOException;
import java.util.List;
import org.HdrHistogram.Histogram;
import rushlight.rulesets.Rulesets;

/** The roster and the journal, in a campaign of the usual size and in one of ten times it. */
final class Company {
  private static final List<String> PAGES =
      List.of("/roster", "/journal", "/journal/search?q=nowhere");
  private static final String NOTE =
      "- **Mother Oda** keeps the ferry, and lies about it\n".repeat(40);

  private Company() {}

  static void run(Report report) throws IOException {
    try (Host host = new Host();
        Wire wire = new Wire(host.url)) {
      Histogram idle = host.idle();
      for (Sitting.Size size : List.of(Sitting.Size.USUAL, Sitting.Size.TENFOLD)) {
        Sitting table = Sitting.at(host, wire, Rulesets.ALL.get(0).id(), size);
        Chair referee = table.referee();
        for (int n = 0; n < size.characters(); n++) {
          referee.play(wire, "note.start/party", "title", "Note " + n, "text", NOTE);
        }
        for (String page : PAGES) {
          Histogram nanos = Load.oneByOne(() -> referee.get(wire, referee.campaign() + page));
          report.add(
              "%s with %d characters, as many notes and %,d log lines, p50 / p99"
                  .formatted(page, size.characters(), size.logLines()),
              Report.latency(nanos),
              "",
              Report.ratio(nanos, idle));
        }
      }
    }
  }
}
