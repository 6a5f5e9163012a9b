package rushlight.play;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import rushlight.testing.Patron;
import rushlight.testing.SeatedTable;

class RosterPageTest extends SeatedTable {
  @Test
  void aCharacterWhoHasLeftPlayAliveIsStillListed() {
    new Patron(player, campaign).character("Thorn", 6);
    new Patron(referee, campaign).edit("Thorn", "State", "OUT");

    assertThat(player.get(campaign + "/roster").html().select(".absent").text())
        .contains("Out of play", "Thorn");
  }
}
