package rushlight.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.HdrHistogram.Histogram;
import rushlight.rulesets.Rulesets;
import rushlight.testing.Photos;

/** A portrait on its way in, and a whole campaign on its way out and in again. */
final class Belongings {
  private static final int TIMES = 3;

  private Belongings() {}

  static void run(Report report) throws IOException {
    try (Host host = new Host();
        Wire wire = new Wire(host.url)) {
      String campaign = "";
      for (Sitting.Size size : List.of(Sitting.Size.USUAL, Sitting.Size.TENFOLD)) {
        campaign = Sitting.at(host, wire, Rulesets.ALL.get(0).id(), size).referee().campaign();
        String export = campaign + "/export";
        byte[] file = host.admin.bytes(export);
        String what =
            "a campaign of %,d entries, %.1f MB".formatted(size.logLines(), file.length / 1e6);
        time(report, "Export " + what, () -> host.admin.bytes(export));
        time(
            report,
            "Import it",
            () -> assertThat(host.admin.upload("/import", file).status()).isEqualTo(200));
      }
      String portraits = campaign + "/uploads/portrait";
      byte[] photo = Photos.of("jpg", 4000, 3000);
      time(
          report,
          "Upload a 12-megapixel portrait",
          () -> assertThat(host.admin.upload(portraits, photo).status()).isEqualTo(200));
    }
  }

  private static void time(Report report, String work, Runnable request) {
    Histogram nanos = Load.histogram();
    IntStream.range(0, TIMES).forEach(n -> Load.time(nanos, request));
    report.add(work, "%.0f ms".formatted(Report.millis(nanos, 50)), "about 1 s", "");
  }
}
