package rushlight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import rushlight.testing.Server;

/** The settings, as the manual and the command line describe them. */
class SettingsTest {
  @Test
  void theHelpNamesEverySettingInTheManual() throws IOException {
    var settings =
        Pattern.compile("(?m)^\\| `([A-Z_]+)` \\|")
            .matcher(Files.readString(Path.of("docs/hosting.md")))
            .results()
            .map(found -> found.group(1))
            .toList();

    assertThat(settings).contains("TZ", "SIZE");
    assertThat(new CommandLine(new Main()).getUsageMessage()).contains(settings);
  }

  @Test
  void theLargestRateFactorServes(@TempDir Path folder) {
    try (var server = new Server(folder, Map.of("RATE_FACTOR", "999999"))) {
      var referee = server.admin();
      assertThat(referee.say(server.campaign(referee, "Fair"), "Hello").status()).isEqualTo(204);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Europe/London",
        ":Europe/London",
        "UTC",
        "EST",
        "UTC0",
        "GMT+2",
        ":/etc/localtime"
      })
  void aTimeZoneIsTakenAsUnixWritesIt(String zone) {
    assertThatCode(() -> Config.from(Map.of("TZ", zone))).doesNotThrowAnyException();
  }

  @ParameterizedTest
  @CsvSource({
    "Europe/Lundon, Europe/London",
    "australia/sydney, Australia/Sydney",
    "America/New York, America/New_York"
  })
  void aMisspeltTimeZoneIsRefusedWithTheNearest(String typed, String nearest) {
    assertThatThrownBy(() -> Config.from(Map.of("TZ", typed)))
        .hasMessage("TZ must be a time zone, such as %s, not \"%s\".", nearest, typed);
  }
}
