package rushlight.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDateTime;
import java.time.ZoneId;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameNightsTest {
  @ParameterizedTest
  @ValueSource(strings = {"UTC", "America/Los_Angeles", "Asia/Tokyo", "Pacific/Auckland"})
  void aNightHasTheServersOwnDateFromBreakfastUntilTheSmallHours(String place) {
    ZoneId zone = ZoneId.of(place);
    for (String start : new String[] {"2027-01-02T09:00", "2027-01-02T19:00", "2027-01-03T01:30"}) {
      assertThat(GameNights.dateOf(LocalDateTime.parse(start).atZone(zone).toInstant(), zone))
          .isEqualTo("2 January 2027");
    }
  }
}
