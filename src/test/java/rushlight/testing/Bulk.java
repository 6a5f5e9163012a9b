package rushlight.testing;

import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;

/** Large amounts of a referee's material. */
public final class Bulk {
  private static final Path STORED = Path.of("src/test/resources/stored/1/hosr.json.gz");

  private Bulk() {}

  /** The file of a stored campaign, with its log repeated until it has so many entries. */
  public static Path campaign(Path folder, int entries) throws IOException {
    var json = new JsonMapper();
    try (var in = new GZIPInputStream(Files.newInputStream(STORED))) {
      var campaign = json.readTree(in);
      var log = (ArrayNode) campaign.get("log");
      for (int next = 0; log.size() < entries; next++) {
        log.add(log.get(next));
      }
      Path file = folder.resolve("campaign.json");
      json.writeValue(file.toFile(), campaign);
      return file;
    }
  }

  public static Reply keepMonsters(Visitor referee, String campaign, int count) {
    String paste =
        IntStream.range(0, count).mapToObj(Bulk::monster).collect(Collectors.joining("\n\n"));
    return referee.post(campaign + "/bestiary/keep", "text", paste);
  }

  private static String monster(int n) {
    String line =
        n % 2 == 0
            ? "Fen eel no. %d: %d HP, 1 Armor, 12 STR, 9 DEX, bite (d6)"
            : "Bog ape no. %d: AC 5 [14], HD %d+1, Att 2 x fist (1d6), ML 9";
    return line.formatted(n, 1 + n % 9);
  }
}
