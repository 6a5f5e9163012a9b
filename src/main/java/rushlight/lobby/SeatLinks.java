package rushlight.lobby;

import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import rushlight.account.SignIn;
import rushlight.storage.Database;
import rushlight.text.Message;
import rushlight.web.Problem;
import rushlight.web.Tokens;

/** One-time links to a seat. Only a hash is kept, and a new one replaces any earlier one. */
public record SeatLinks(Database database, Seats seats, InstantSource clock) {
  static final Duration LIFETIME = Duration.ofHours(24);

  /**
   * A link that still works.
   *
   * @param handsOver whether its opener takes the seat from whoever has it, or only joins them
   */
  record Link(Seat seat, boolean handsOver) {}

  /** The path of a link that hands a seat over, for the host or the admin to pass on. */
  public String issue(Seat seat) {
    return database.write(handle -> insert(handle, new Link(seat, true), null));
  }

  /** The path of a link, if the seats are still as its asker saw them when its turn comes. */
  String issue(Link link, SeatSession asker) {
    return database.write(
        handle -> {
          var now = Seating.load(handle, link.seat.campaignId());
          if (!now.has(asker) || !now.seats().contains(link.seat)) {
            throw Seating.justChanged();
          }
          return insert(handle, link, asker.signIn().id());
        });
  }

  Link find(String token) {
    return database.read(handle -> find(handle, token));
  }

  /** The device sits in the link's seat, and keeps any other that it has at that table. */
  Seat redeem(String token, SignIn device) {
    return seats.change(
        find(token).seat.campaignId(),
        (handle, seating) -> {
          // Someone else may have redeemed it while this waited its turn.
          Link link = find(handle, token);
          var refusal = refusal(seating, link.seat, device);
          if (refusal.isPresent()) {
            throw new Problem(409, refusal.get());
          }
          if (link.handsOver) {
            seating.handOver(handle, link.seat, device);
          } else {
            SeatHolders.link(handle, seating.placeOf(link.seat), device);
          }
          SeatHolders.choose(handle, link.seat, device);
          withdraw(handle, link.seat);
          return link.seat;
        });
  }

  /** A referee who tries out a link that they made would spend it, and unseat its player. */
  static Optional<Message> refusal(Seating seating, Seat seat, SignIn device) {
    var held = seating.allHeldBy(device).toList();
    if (seat.isOwner() || held.contains(seat) || held.stream().noneMatch(Seat::isReferee)) {
      return Optional.empty();
    }
    return Optional.of(
        Message.of(
            "You are this campaign's referee. Open the link on {}'s device, or in a private window.",
            seat.name()));
  }

  private String insert(Handle handle, Link link, @Nullable String madeBy) {
    String token = Tokens.secret();
    withdraw(handle, link.seat);
    handle.execute(
        "insert into seat_link (seat_id, token_hash, expires_at, hands_over, made_by) values (?, ?, ?, ?, ?)",
        link.seat.id(),
        Tokens.hash(token),
        clock.millis() + LIFETIME.toMillis(),
        link.handsOver,
        madeBy);
    return "/seat/" + token;
  }

  private Link find(Handle handle, String token) {
    return handle
        .select(
            "select s.*, l.hands_over from seat_link l join seat s on s.id = l.seat_id where l.token_hash = ? and l.expires_at > ?",
            Tokens.hash(token),
            clock.millis())
        .map(
            (row, statement) -> {
              Seat seat = Seat.from(row);
              // No link takes a campaign from the account that keeps it.
              boolean kept = seat.isOwner() && row.getString("account_id") != null;
              return new Link(seat, row.getBoolean("hands_over") && !kept);
            })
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
