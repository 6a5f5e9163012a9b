package rushlight.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import rushlight.testing.SeatClient;
import rushlight.testing.SeatedTable;

class ImportedTextTest extends SeatedTable {
  @Test
  void textThatLooksLikeASeatsIdStaysAsItIs() {
    new SeatClient(player, campaign).character("seat-0001", 4).say("seat-0000");

    var copy = new SeatClient(referee, imported(exported()));

    assertThat(copy.sheet("seat-0001").text()).contains("seat-0001");
    assertThat(copy.page().select(".entry p").eachText()).contains("seat-0000");
  }

  @Test
  void controlCharactersInAFileAreDropped() {
    new SeatClient(player, campaign).character("Thorn", 4);

    String copy = imported(exported().replace("Thorn", "Tho\\u0000rn"));

    assertThat(new SeatClient(referee, copy).sheet("Thorn").text()).contains("Thorn");
    assertThat(referee.get(copy + "/roster.csv").body()).contains("\"Thorn\"");
  }

  @Test
  void anEntryWithThousandsOfDiceDrawsOnlyTheFirstAndKeepsItsTotal() {
    new SeatClient(player, campaign).say("2d6 # hail");
    String file = exported();
    String die = file.replaceFirst("(?s).*(\\{\"text\":\"[^\"]*\",\"die\":true[^}]*}).*", "$1");
    String many = IntStream.range(0, 2_000).mapToObj(n -> die).collect(Collectors.joining(","));

    var entry = new SeatClient(referee, imported(file.replace(die, many))).entry("hail");

    assertThat(entry.select(".die").size()).isEqualTo(300);
    assertThat(entry.text()).containsPattern("… = \\d+");
  }

  private String exported() {
    return referee.get(campaign + "/export").body();
  }

  private String imported(String file) {
    return referee.upload("/import", file.getBytes(UTF_8)).body().replaceFirst("/files.*", "");
  }
}
