package rushlight.campaign;

import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import rushlight.account.Account;
import rushlight.account.Accounts;
import rushlight.account.SignIn;
import rushlight.web.Names;
import rushlight.web.Problem;
import rushlight.web.Tokens;

/** One campaign's seats, the referee's first, and who holds each. A deleted one has none. */
record Seating(String campaignId, List<Place> places) {
  static final int MOST_SEATS = 100;

  record Place(Seat seat, Holder holder) {}

  static Seating load(Handle handle, String campaignId) {
    var places =
        handle
            .select(
                "select s.* from seat s join campaign c on c.id = s.campaign_id where c.id = ? and c.deleted_at is null order by s.place",
                campaignId)
            .map(
                (row, statement) ->
                    new Place(
                        Seat.from(row),
                        new Holder(row.getString("account_id"), row.getString("sign_in_id"))))
            .list();
    return new Seating(campaignId, places);
  }

  List<Seat> seats() {
    return places.stream().map(Place::seat).toList();
  }

  Optional<Seat> heldBy(SignIn signIn) {
    return places.stream()
        .filter(place -> place.holder().includes(signIn))
        .findFirst()
        .map(Place::seat);
  }

  /** Whether they still hold that seat, in the same role. */
  boolean has(Sitter sitter) {
    return heldBy(sitter.signIn()).filter(now -> isUnchanged(now, sitter.seat())).isPresent();
  }

  Seat add(Handle handle, String typedName, Role role, Holder holder) {
    if (places.size() >= MOST_SEATS) {
      throw new Problem(409, "This table is full. The limit is " + MOST_SEATS + " seats.");
    }
    String name = freeName(typedName, "");
    var seat = new Seat(Tokens.id(), campaignId, name, role);
    handle.execute(
        "insert into seat (id, campaign_id, place, name, role, account_id, sign_in_id) values (?, ?, ?, ?, ?, ?, ?)",
        seat.id(),
        campaignId,
        handle
            .select(
                "select coalesce(max(place) + 1, 0) from seat where campaign_id = ?", campaignId)
            .mapTo(int.class)
            .one(),
        name,
        role.name(),
        holder.accountId(),
        holder.signInId());
    return seat;
  }

  int alter(Handle handle, Seat seat, String typedName, Role role) {
    requireUnchanged(seat);
    if (role != seat.role()) {
      dismiss(handle, seat);
    }
    return handle.execute(
        "update seat set name = ?, role = ? where id = ?",
        freeName(typedName, seat.id()),
        role.name(),
        seat.id());
  }

  void remove(Handle handle, Seat seat) {
    requireUnchanged(seat);
    dismiss(handle, seat);
    handle.execute("delete from seat where id = ?", seat.id());
  }

  void withdrawLinks(Handle handle) {
    handle.execute(
        "delete from seat_link where seat_id in (select id from seat where campaign_id = ?)",
        campaignId);
  }

  /** Gives a guest's seat to their account, unless it or the account is already spoken for. */
  int adopt(Handle handle, Seat seat, Account account) {
    boolean seated =
        places.stream().anyMatch(place -> account.id().equals(place.holder().accountId()));
    return seated
        ? 0
        : handle.execute(
            "update seat set account_id = ?, sign_in_id = null where id = ? and account_id is null",
            account.id(),
            seat.id());
  }

  /** Takes a seat from whoever held it. Its new holder gives up any other seat at this table. */
  void hand(Handle handle, Seat seat, SignIn to) {
    var given = heldBy(to).filter(held -> !held.equals(seat));
    if (given.filter(Seat::isReferee).isPresent()) {
      throw new Problem(
          409,
          "You are this campaign's referee. Open the link on "
              + seat.name()
              + "'s device, or in a private window.");
    }
    given.ifPresent(held -> setHolder(handle, held, Holder.NOBODY));
    if (seat.isOwner()) {
      // The account stays, so that a lost phone cannot lose a campaign.
      handle.execute(
          "update seat set sign_in_id = ?, account_id = coalesce(account_id, ?) where id = ?",
          to.id(),
          to.accountId(),
          seat.id());
    } else {
      setHolder(handle, seat, Holder.of(to));
    }
  }

  /** Who may do what was judged by the seat's role before this write's turn came. */
  private void requireUnchanged(Seat seat) {
    if (seats().stream().noneMatch(now -> isUnchanged(now, seat))) {
      throw justChanged();
    }
  }

  static Problem justChanged() {
    return new Problem(409, "Someone has just changed that seat. Reload the page.");
  }

  private static boolean isUnchanged(Seat now, Seat before) {
    return now.id().equals(before.id()) && now.role() == before.role();
  }

  /** A co-referee may have made links to other seats, and could come back in by those. */
  private void dismiss(Handle handle, Seat seat) {
    if (seat.isReferee()) {
      withdrawLinks(handle);
    }
  }

  private String freeName(String typedName, String forSeat) {
    String name = Names.tidy(typedName, Accounts.LONGEST_NAME);
    if (seats().stream()
        .anyMatch(seat -> seat.name().equalsIgnoreCase(name) && !seat.id().equals(forSeat))) {
      throw new Problem(
          409,
          name
              + " already has a seat here. If that is you, ask the referee for a link back to it. If not, pick another name.");
    }
    return name;
  }

  private static void setHolder(Handle handle, Seat seat, Holder holder) {
    handle.execute(
        "update seat set account_id = ?, sign_in_id = ? where id = ?",
        holder.accountId(),
        holder.signInId(),
        seat.id());
  }
}
