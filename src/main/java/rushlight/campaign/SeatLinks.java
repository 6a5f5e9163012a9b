package rushlight.campaign;

import java.time.Duration;
import java.time.InstantSource;
import java.util.function.Predicate;
import org.jdbi.v3.core.Handle;
import rushlight.account.SignIn;
import rushlight.storage.Database;
import rushlight.web.Problem;
import rushlight.web.Tokens;

/** One-time links that hand a seat to the device that opens them. Only a hash is kept. */
public record SeatLinks(Database database, Seats seats, InstantSource clock) {
  static final Duration LIFETIME = Duration.ofHours(24);

  /** Returns the path of a new link, which replaces any earlier one to this seat. */
  public String issue(Seat seat) {
    return issue(seat, seating -> true);
  }

  /** The same, if the seats are still as its asker needs them to be when its turn comes. */
  String issue(Seat seat, Predicate<Seating> allowed) {
    String token = Tokens.secret();
    database.write(
        handle -> {
          if (!allowed.test(Seating.load(handle, seat.campaignId()))) {
            throw Seating.justChanged();
          }
          withdraw(handle, seat);
          return handle.execute(
              "insert into seat_link (seat_id, token_hash, expires_at) values (?, ?, ?)",
              seat.id(),
              Tokens.hash(token),
              clock.millis() + LIFETIME.toMillis());
        });
    return "/seat/" + token;
  }

  Seat seatOf(String token) {
    return database.read(handle -> seatOf(handle, token));
  }

  Seat redeem(String token, SignIn signIn) {
    return seats.change(
        seatOf(token).campaignId(),
        (handle, seating) -> {
          // Someone else may have redeemed it while this waited its turn.
          var seat = seatOf(handle, token);
          seating.hand(handle, seat, signIn);
          withdraw(handle, seat);
          return seat;
        });
  }

  private Seat seatOf(Handle handle, String token) {
    return handle
        .select(
            "select s.* from seat_link l join seat s on s.id = l.seat_id where l.token_hash = ? and l.expires_at > ?",
            Tokens.hash(token),
            clock.millis())
        .map((row, statement) -> Seat.from(row))
        .findOne()
        .orElseThrow(
            () ->
                new Problem(
                    410, "This link has been used or has expired. Ask the referee for a new one."));
  }

  private static void withdraw(Handle handle, Seat seat) {
    handle.execute("delete from seat_link where seat_id = ?", seat.id());
  }
}
