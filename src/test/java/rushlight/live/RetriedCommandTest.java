package rushlight.live;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import rushlight.testing.Reply;
import rushlight.testing.SeatClient;
import rushlight.testing.SeatedTable;

class RetriedCommandTest extends SeatedTable {
  @Test
  void aLongDelayedCommandIsRefusedUnlessItWasStored() {
    assertThat(say("Stored", "0").status()).isEqualTo(204);
    server.restart();

    assertThat(say("Stored", "3600").status()).isEqualTo(204);
    assertThat(say("Delayed", "3600").body()).contains("so it was not done");
    assertThat(say("Garbled", "soon").status()).isEqualTo(400);
    assertThat(new SeatClient(player, campaign).page().select("#log").text())
        .containsOnlyOnce("Stored")
        .doesNotContain("Delayed", "Garbled");
  }

  @Test
  void aCommandThatWasUndoneOrPlayedAgainIsStillKnownAfterARestart() {
    SeatClient ash = new SeatClient(player, campaign).character("Thorn", 9);
    SeatClient morwen = new SeatClient(referee, campaign);
    String hurt = SeatClient.action(ash.sheet("Thorn"), "Damage");
    Runnable sendBoth =
        () -> {
          assertThat(ash.send("first", hurt, "amount", "1").status()).isEqualTo(204);
          assertThat(ash.send("second", hurt, "amount", "2").status()).isEqualTo(204);
        };
    sendBoth.run();
    String undo = SeatClient.action(morwen.entry("HP 9 → 8"), "Undo");
    assertThat(morwen.send("undo", undo).status()).isEqualTo(204);
    server.restart();

    sendBoth.run();

    assertThat(morwen.send("undo", undo).status()).isEqualTo(204);
    assertThat(ash.value("Thorn", "HP")).isEqualTo("7");
  }

  private Reply say(String text, String age) {
    return player.send(
        player
            .form(campaign + "/do/say/party", "text", text)
            .header("X-CSRF-Token", player.csrf())
            .header("X-Command-Key", text)
            .header("X-Command-Age", age));
  }
}
