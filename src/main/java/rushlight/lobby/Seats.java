package rushlight.lobby;

import java.time.InstantSource;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import rushlight.account.SignIn;
import rushlight.account.SignIns;
import rushlight.storage.Database;
import rushlight.storage.RowCache;

/** Who sits where, cached because every request asks. Safe for any number of threads. */
public final class Seats {
  private final Database database;
  private final SignIns signIns;
  private final List<Consumer<String>> listeners = new CopyOnWriteArrayList<>();
  private final RowCache<Seating> byCampaign;

  Seats(Database database, SignIns signIns, InstantSource clock) {
    this.database = database;
    this.signIns = signIns;
    byCampaign =
        new RowCache<>(
            database,
            "seats",
            clock,
            (handle, id) ->
                Optional.of(Seating.load(handle, id)).filter(it -> !it.places().isEmpty()));
    signIns.onEnd(signIn -> campaignsOf(signIn).forEach(this::changed));
  }

  /** The referee's seat, then the players' in the order that they joined. */
  public List<Seat> of(String campaignId) {
    return seating(campaignId).seats();
  }

  /** False once the browser has signed out, or its seat has gone, moved or changed its role. */
  public boolean isCurrent(SeatSession session) {
    return signIns.isLive(session.signIn()) && seating(session.seat().campaignId()).has(session);
  }

  /**
   * Gives the listener a campaign's id whenever its name or one of its seats changes, or a holder
   * signs out. It runs after the change is stored, and before the request is answered.
   */
  public void onChange(Consumer<String> listener) {
    listeners.add(listener);
  }

  public Seat addPlayer(String campaignId, String name, Holder holder) {
    return add(campaignId, name, Role.PLAYER, holder);
  }

  /** The id of the account that holds a seat, if one does. */
  public Optional<String> accountOf(Seat seat) {
    return seating(seat.campaignId()).places().stream()
        .filter(place -> place.seat().id().equals(seat.id()))
        .findFirst()
        .map(place -> place.holder().accountId());
  }

  /** The database itself empties the seats of a deleted account, unknown to any server's cache. */
  public void forgetAll() {
    byCampaign.write(handle -> true);
    byCampaign.forgetAll();
  }

  Seat add(String campaignId, String name, Role role, Holder holder) {
    return change(campaignId, (handle, seating) -> seating.add(handle, name, role, holder));
  }

  void alter(Seat seat, String name, Role role) {
    change(seat.campaignId(), (handle, seating) -> seating.alter(handle, seat, name, role));
  }

  /** Seats a newcomer, unless {@code proof} refuses. Someone who already has a seat keeps it. */
  Seat join(String campaignId, String name, SignIn signIn, Consumer<Handle> proof) {
    return change(
        campaignId,
        (handle, seating) -> {
          proof.accept(handle);
          return seating
              .heldBy(signIn)
              .orElseGet(() -> seating.add(handle, name, Role.PLAYER, Holder.of(signIn)));
        });
  }

  /** Has a device sit in another of the seats that it holds at a table. */
  void choose(Seat seat, SignIn device) {
    change(
        seat.campaignId(),
        (handle, seating) -> {
          SeatHolders.choose(handle, seating.placeOf(seat).seat(), device);
          return seat;
        });
  }

  /** Why a device that has no seat at a table has none. */
  SeatLoss lossOf(SignIn device, String campaignId) {
    return database.read(handle -> SeatLoss.of(handle, campaignId, device));
  }

  Optional<Seat> heldBy(SignIn signIn, String campaignId) {
    return seating(campaignId).heldBy(signIn);
  }

  /** Whether this is the seat that owns its campaign, and belongs to this sign-in's account. */
  boolean isKeptBy(Seat seat, SignIn signIn) {
    return seat.isOwner()
        && seating(seat.campaignId()).places().stream()
            .anyMatch(place -> place.seat().equals(seat) && place.holder().isAccountOf(signIn));
  }

  /** Every seat of this browser or its account, newest campaign first. */
  List<Seat> heldBy(SignIn signIn) {
    return database.read(
        handle ->
            handle
                .select(
                    """
                    select s.*, c.created_at from seat s join campaign c on c.id = s.campaign_id
                    join seat_device d on d.seat_id = s.id
                    where d.sign_in_id = ? and c.deleted_at is null
                    union
                    select s.*, c.created_at from seat s join campaign c on c.id = s.campaign_id
                    where s.account_id = ? and c.deleted_at is null
                    order by created_at desc, campaign_id, place
                    """,
                    signIn.id(),
                    signIn.accountId())
                .map((row, statement) -> Seat.from(row))
                .list());
  }

  /** Every change to seats goes this way, so the cache and the listeners miss none. */
  <T> T change(String campaignId, BiFunction<Handle, Seating, T> change) {
    T result = byCampaign.write(handle -> change.apply(handle, Seating.load(handle, campaignId)));
    changed(campaignId);
    return result;
  }

  Seating seating(String campaignId) {
    return byCampaign.find(campaignId).orElseGet(() -> new Seating(campaignId, List.of()));
  }

  /** Updates the caches and listeners after a change to seats that was part of another write. */
  void refresh(Collection<String> campaignIds) {
    if (!campaignIds.isEmpty()) {
      byCampaign.write(handle -> true);
      campaignIds.forEach(this::changed);
    }
  }

  /** The cache is asked too, since it still knows the seats of an account that has been deleted. */
  private List<String> campaignsOf(SignIn signIn) {
    var cached = byCampaign.all().flatMap(it -> it.heldBy(signIn).stream());
    return Stream.concat(heldBy(signIn).stream(), cached).map(Seat::campaignId).distinct().toList();
  }

  private void changed(String campaignId) {
    byCampaign.forget(campaignId);
    listeners.forEach(listener -> listener.accept(campaignId));
  }
}
