package rushlight.campaign;

import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rushlight.storage.Database;
import rushlight.web.Problem;

/** Deleted campaigns, kept whole for a while. Nobody sits at one, and its links are dead. */
public record Bin(Database database, Seats seats, InstantSource clock) {
  public static final Duration KEPT = Duration.ofDays(30);

  /** A campaign that can still be brought back. */
  public record Deleted(String id, String name, @Nullable String refereeAccountId, long daysLeft) {}

  /** The caller has checked who is asking. */
  public void delete(String campaignId) {
    seats.change(
        campaignId,
        (handle, seating) -> {
          handle.execute("delete from invite where campaign_id = ?", campaignId);
          handle.execute(
              "delete from seat_link where seat_id in (select id from seat where campaign_id = ?)",
              campaignId);
          return handle.execute(
              "update campaign set deleted_at = ? where id = ? and deleted_at is null",
              clock.millis(),
              campaignId);
        });
  }

  /** Everyone gets their seat back, and there is a new invite. The caller has checked who asks. */
  public void bringBack(String campaignId) {
    seats.change(
        campaignId,
        (handle, seating) -> {
          if (handle.execute(
                  "update campaign set deleted_at = null where id = ? and deleted_at > ?",
                  campaignId,
                  cutOff())
              == 0) {
            throw gone();
          }
          return Invites.renew(handle, campaignId, clock);
        });
  }

  /** The most lately deleted first. */
  public List<Deleted> list() {
    return database.read(
        handle ->
            handle
                .select(
                    """
                    select c.id, c.name, c.deleted_at, s.account_id
                    from campaign c join seat s on s.campaign_id = c.id and s.role = 'REFEREE'
                    where c.deleted_at > ? order by c.deleted_at desc
                    """,
                    cutOff())
                .map(
                    (row, statement) ->
                        new Deleted(
                            row.getString("id"),
                            row.getString("name"),
                            row.getString("account_id"),
                            daysLeft(row.getLong("deleted_at"))))
                .list());
  }

  /** Those that an account refereed. A guest has none. */
  public List<Deleted> of(@Nullable String accountId) {
    return accountId == null
        ? List.of()
        : list().stream().filter(it -> accountId.equals(it.refereeAccountId)).toList();
  }

  /** Removes for good whatever has had its time, a campaign at a time so that play goes on. */
  public void empty() {
    database
        .read(
            handle ->
                handle
                    .select("select id from campaign where deleted_at <= ?", cutOff())
                    .mapTo(String.class)
                    .list())
        .forEach(
            id ->
                database.write(
                    handle ->
                        handle.execute(
                            "delete from campaign where id = ? and deleted_at <= ?",
                            id,
                            cutOff())));
  }

  static Problem gone() {
    return new Problem(404, "There is no such deleted campaign. It may be back already.");
  }

  private long cutOff() {
    return clock.millis() - KEPT.toMillis();
  }

  private long daysLeft(long deletedAt) {
    return KEPT.toDays() - Duration.ofMillis(clock.millis() - deletedAt).toDays();
  }
}
