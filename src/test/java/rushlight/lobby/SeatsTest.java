package rushlight.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import rushlight.engine.run.Game;
import rushlight.engine.things.Creature;
import rushlight.testing.SeatedTable;
import rushlight.testing.Visitor;

class SeatsTest extends SeatedTable {
  @Test
  void removingASeatClosesItsSocketChangesTheInviteAndKeepsItsCharacter()
      throws InterruptedException {
    String invite = referee.get(campaign + "/invite").sharedPath();
    roll(player);
    try (var socket = player.socket(campaign + "/live")) {
      socket.next();
      referee.post(seat("Ash") + "/remove").location();
      assertThat(socket.closeCode()).isEqualTo(4401);
    }
    assertThat(isSeated(player)).isFalse();
    assertThat(player.get(invite).status()).isEqualTo(410);
    assertThat(referee.get(campaign).html().select(".card")).hasSize(1);
    assertThat(isSeated(server.player(referee, campaign, "Ash"))).isTrue();
  }

  @Test
  void renamingASeatOrTheCampaignShowsAtOnceAndUnseatsNobody() throws InterruptedException {
    try (var socket = player.socket(campaign + "/live")) {
      socket.next();
      referee.post(seat("Ash"), "name", "Ashling", "role", "PLAYER").location();
      assertThat(socket.next()).contains("Ashling");
      referee.post(campaign + "/name", "name", "The Risen Abbey").location();
      assertThat(socket.next()).contains("The Risen Abbey");
    }
    assertThat(referee.post(seat("Ashling"), "name", "morwen", "role", "PLAYER").problem())
        .contains("already has a seat");
  }

  @Test
  void aCoRefereeSeesSecretsAndGovernsPlayersButNotReferees() {
    var bran = server.seated(referee, campaign, "Bran", Role.CO_REFEREE);
    server.seated(referee, campaign, "Cass", Role.CO_REFEREE);
    command(referee, "say/party", "text", "The abbot lives", "secret", "true");
    assertThat(bran.get(campaign).body()).contains("The abbot lives");

    for (String above : List.of(seat("Morwen"), seat("Cass"))) {
      for (String path : List.of(above, above + "/link", above + "/remove")) {
        assertThat(bran.post(path, "name", "Pawn", "role", "PLAYER").status())
            .as(path)
            .isEqualTo(403);
      }
    }
    assertThat(bran.post(seat("Ash"), "name", "Ash", "role", "CO_REFEREE").status()).isEqualTo(400);
    bran.post(seat("Bran"), "name", "Bran", "role", "REFEREE").location();
    bran.post(seat("Ash") + "/remove").location();
    assertThat(seats())
        .extracting(Seat::role)
        .containsExactly(Role.REFEREE, Role.CO_REFEREE, Role.CO_REFEREE);
  }

  @Test
  void aDemotedCoRefereeHearsNoMoreSecrets() throws InterruptedException {
    var bran = server.seated(referee, campaign, "Bran", Role.CO_REFEREE);
    try (var socket = bran.socket(campaign + "/live")) {
      socket.next();
      referee.post(seat("Bran"), "name", "Bran", "role", "PLAYER").location();
      command(referee, "say/party", "text", "The abbot lives", "secret", "true");
      assertThat(socket.closeCode()).isEqualTo(4401);
      assertThat(socket.received() + bran.get(campaign).body()).doesNotContain("The abbot lives");
    }
  }

  @Test
  void aRemovedCoRefereeCannotComeBackByALinkThatTheyMade() {
    var bran = server.seated(referee, campaign, "Bran", Role.CO_REFEREE);
    String link = bran.post(campaign + "/seats/" + seats().get(1).id() + "/link").sharedPath();

    referee.post(campaign + "/seats/" + seats().get(2).id() + "/remove").location();

    assertThat(bran.get(link).status()).isEqualTo(410);
  }

  @Test
  void aSpectatorIsOfferedNothingToDo() {
    var tv = server.seated(referee, campaign, "The TV", Role.SPECTATOR);
    roll(player);
    command(player, "say/party", "text", "2d6");
    var page = tv.get(campaign + "?open=" + character().id()).html();
    assertThat(page.text()).contains(character().name(), "Ash rolls 2d6");
    assertThat(page.select("form:not([method=dialog]), [hx-post]")).isEmpty();
    assertThat(command(tv, "say/party", "text", "Boo").problem()).contains("A spectator can watch");
  }

  @Test
  void aCharacterIsHandedOnAndBackByUndo() {
    var bran = server.player(referee, campaign, "Bran");
    server.seated(referee, campaign, "The TV", Role.SPECTATOR);
    roll(player);
    String handOn = "character.handOn/" + character().id();
    var choices =
        referee
            .get(campaign + "?open=" + character().id())
            .html()
            .select("form[hx-post$=" + handOn + "] option");
    assertThat(choices.eachText()).containsExactly("Bran", "The referee");
    assertThat(command(player, handOn, "to", choices.val()).status()).isEqualTo(422);
    assertThat(command(referee, handOn, "to", "nobody").status()).isEqualTo(422);

    command(referee, handOn, "to", choices.val());
    server.restart();
    assertThat(bran.get(campaign).html().select("#mine").text()).contains(character().name());
    assertThat(player.get(campaign).html().select("#mine").text())
        .contains("You have no character");

    var log = game().log().entries();
    command(referee, "undo/" + log.get(log.size() - 1).id());
    assertThat(player.get(campaign).html().select("#mine").text()).contains(character().name());
  }

  private Game game() {
    return server.app().campaigns().of(seats().get(0)).game();
  }

  private Creature character() {
    return game().scene().party().everyone().get(0);
  }

  private void roll(Visitor visitor) {
    assertThat(command(visitor, "character.create/party", "atRandom", "true").status())
        .isEqualTo(204);
  }

  private String seat(String name) {
    return campaign
        + "/seats/"
        + seats().stream().filter(it -> it.name().equals(name)).findAny().orElseThrow().id();
  }
}
