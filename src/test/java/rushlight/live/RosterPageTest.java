package rushlight.live;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import rushlight.testing.SeatClient;
import rushlight.testing.SeatedTable;

class RosterPageTest extends SeatedTable {
  @Test
  void aCharacterWhoHasLeftPlayAliveIsStillListed() {
    new SeatClient(player, campaign).character("Thorn", 6);
    new SeatClient(referee, campaign).edit("Thorn", "State", "OUT");

    assertThat(player.get(campaign + "/roster").html().select(".absent").text())
        .contains("Out of play", "Thorn");
  }
}
