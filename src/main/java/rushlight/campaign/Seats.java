package rushlight.campaign;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import rushlight.account.SignIn;
import rushlight.account.SignIns;
import rushlight.storage.Database;

/** Who sits where, cached because every request asks. Safe for any number of threads. */
public final class Seats {
  private final Database database;
  private final SignIns signIns;
  private final List<Consumer<String>> listeners = new CopyOnWriteArrayList<>();
  private final Cache<String, Seating> byCampaign =
      Caffeine.newBuilder().maximumSize(5_000).expireAfterAccess(Duration.ofMinutes(10)).build();

  public Seats(Database database, SignIns signIns) {
    this.database = database;
    this.signIns = signIns;
    signIns.onEnd(signIn -> heldBy(signIn).forEach(seat -> announce(seat.campaignId())));
  }

  /** The referee's seat, then the players' in the order that they joined. */
  public List<Seat> of(String campaignId) {
    return seating(campaignId).seats();
  }

  /** False once the browser has signed out, or its seat has moved to another. */
  public boolean stillSits(Sitter sitter) {
    return signIns.isLive(sitter.signIn())
        && heldBy(sitter.signIn(), sitter.seat().campaignId()).equals(Optional.of(sitter.seat()));
  }

  /**
   * Gives the listener a campaign's id whenever one of its seats is added or moves, or a holder
   * signs out. It runs after the change is stored, and before the request is answered.
   */
  public void onChange(Consumer<String> listener) {
    listeners.add(listener);
  }

  public Seat addPlayer(String campaignId, String name, Holder holder) {
    return change(campaignId, (handle, seating) -> seating.add(handle, name, Role.PLAYER, holder));
  }

  /** Seats a newcomer. Someone who already has a seat keeps it. */
  Seat join(String campaignId, String name, SignIn signIn) {
    return change(
        campaignId,
        (handle, seating) ->
            seating
                .heldBy(signIn)
                .orElseGet(() -> seating.add(handle, name, Role.PLAYER, Holder.of(signIn))));
  }

  Optional<Seat> heldBy(SignIn signIn, String campaignId) {
    return seating(campaignId).heldBy(signIn);
  }

  /** Every seat of this browser or its account, newest campaign first. */
  List<Seat> heldBy(SignIn signIn) {
    return database.read(
        handle ->
            handle
                .select(
                    """
                    select s.* from seat s join campaign c on c.id = s.campaign_id
                    where s.id in (select id from seat where sign_in_id = ?
                                   union select id from seat where account_id = ?)
                    order by c.created_at desc
                    """,
                    signIn.id(),
                    signIn.accountId())
                .map((row, statement) -> Seat.from(row))
                .list());
  }

  /** Every change to seats goes this way, so the cache and the listeners miss none. */
  Seat change(String campaignId, BiFunction<Handle, Seating, Seat> change) {
    var seat = database.write(handle -> change.apply(handle, Seating.load(handle, campaignId)));
    byCampaign.invalidate(campaignId);
    announce(campaignId);
    return seat;
  }

  private Seating seating(String campaignId) {
    return byCampaign.get(campaignId, id -> database.read(handle -> Seating.load(handle, id)));
  }

  private void announce(String campaignId) {
    listeners.forEach(listener -> listener.accept(campaignId));
  }
}
