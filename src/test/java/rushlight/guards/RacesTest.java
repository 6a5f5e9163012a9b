package rushlight.guards;

import static org.assertj.core.api.Assertions.assertThat;
import static rushlight.testing.Server.PASSWORD;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import rushlight.lobby.Role;
import rushlight.testing.HeldWriter;
import rushlight.testing.Reply;
import rushlight.testing.SeatedTable;

/** A request that was allowed when it arrived, and is not by the time of its write. */
class RacesTest extends SeatedTable {
  @Test
  void aSignInCannotOutrunAChangeOfPassword() {
    var phone = server.visitor();

    Reply late =
        after(
            () -> referee.post("/account/password", "current", PASSWORD, "password", "a new lamp"),
            () -> phone.submit("/sign-in", "name", "Morwen", "password", PASSWORD));

    assertThat(late.status()).isEqualTo(401);
    assertThat(isSeated(phone)).isFalse();
  }

  @Test
  void aDeviceThatHasJustBeenSignedOutCannotChangeThePassword() {
    var phone = server.visitor();
    phone.submit("/sign-in", "name", "Morwen", "password", PASSWORD).location();

    Reply late =
        after(
            () -> referee.post("/account/sign-ins"),
            () -> phone.post("/account/password", "current", PASSWORD, "password", "a new lamp"));

    assertThat(late.status()).isEqualTo(401);
    assertThat(isSeated(referee)).isTrue();
  }

  @Test
  void aCoRefereeCannotRenameTheirWayOutOfADemotion() {
    var bran = server.seated(referee, campaign, "Bran", Role.CO_REFEREE);
    String seat = campaign + "/seats/" + seats().get(2).id();

    Reply late =
        after(
            () -> referee.post(seat, "name", "Bran", "role", "PLAYER"),
            () -> bran.post(seat, "name", "Bran the Bold"));

    assertThat(late.status()).isEqualTo(409);
    assertThat(seats().get(2).role()).isEqualTo(Role.PLAYER);
  }

  @Test
  void someoneWhoseSeatIsBeingRemovedCannotSlipBackInByTheOldInvite() {
    String invite = referee.get(campaign + "/invite").sharedPath();

    Reply late =
        after(
            () -> referee.post(campaign + "/seats/" + seats().get(1).id() + "/remove"),
            () -> player.post(invite, "name", "Ash again"));

    assertThat(late.status()).isEqualTo(410);
    assertThat(isSeated(player)).isFalse();
  }

  @Test
  void aCoRefereeWhoIsBeingRemovedCannotMakeALinkToAnotherSeat() {
    var bran = server.seated(referee, campaign, "Bran", Role.CO_REFEREE);
    String seats = campaign + "/seats/";

    Reply late =
        after(
            () -> referee.post(seats + seats().get(2).id() + "/remove"),
            () -> bran.post(seats + seats().get(1).id() + "/link"));

    assertThat(late.status()).isEqualTo(409);
  }

  /** Lets both past their checks before either is written, and returns the second's reply. */
  private Reply after(Supplier<Reply> first, Supplier<Reply> second) {
    CompletableFuture<Reply> winner;
    CompletableFuture<Reply> loser;
    try (var writer = new HeldWriter(server.app().database())) {
      winner = writer.queue(first);
      loser = writer.queue(second);
    }
    winner.join().location();
    return loser.join();
  }
}
