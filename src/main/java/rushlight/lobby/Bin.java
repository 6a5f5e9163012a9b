package rushlight.lobby;

import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rushlight.storage.BatchedWrites;
import rushlight.storage.Database;
import rushlight.web.Problem;

/** Deleted campaigns, kept whole for a while. Nobody sits at one, and its links are dead. */
public record Bin(Database database, Seats seats, InstantSource clock) {
  public static final Duration KEPT = Duration.ofDays(30);

  /** When a campaign that is past bringing back was deleted, as far as anything can tell. */
  static final long LONG_AGO = 0;

  /** An import counts as deleted until it is done, so one that is younger may be under way. */
  private static final Duration LONGEST_IMPORT = Duration.ofHours(1);

  private static final List<BatchedWrites.Heap> CONTENTS =
      List.of(
          new BatchedWrites.Heap("entry", "number", BatchedWrites.ROWS),
          new BatchedWrites.Heap("gist", "first_number", BatchedWrites.ROWS),
          new BatchedWrites.Heap("thing", "id", BatchedWrites.ROWS),
          new BatchedWrites.Heap("monster", "id", BatchedWrites.ROWS),
          new BatchedWrites.Heap("picture", "id", 1));

  /** A campaign that can still be brought back. */
  public record Deleted(String id, String name, @Nullable String refereeAccountId, long daysLeft) {}

  /** The caller has checked who is asking. */
  public void delete(String campaignId) {
    seats.change(
        campaignId,
        (handle, seating) -> {
          handle.execute("delete from invite where campaign_id = ?", campaignId);
          seating.withdrawLinks(handle);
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

  /** Removes for good whatever has had its time, and imports that were cut short. */
  public void empty() {
    long begun = clock.millis() - LONGEST_IMPORT.toMillis();
    database
        .read(
            handle ->
                handle
                    .select(
                        "select id from campaign where deleted_at <= ? and created_at <= ?",
                        cutOff(),
                        begun)
                    .mapTo(String.class)
                    .list())
        .forEach(this::erase);
  }

  /**
   * The first write puts it past bringing back or finishing, so the rest can go a slice at a time.
   */
  public void erase(String campaignId) {
    String doom =
        "update campaign set deleted_at = ?, revision = revision + 1 where id = ? and deleted_at <= ?";
    if (database.write(handle -> handle.execute(doom, LONG_AGO, campaignId, cutOff())) == 1) {
      CONTENTS.forEach(heap -> heap.clear(database, "campaign_id = ?", campaignId));
      database.write(handle -> handle.execute("delete from campaign where id = ?", campaignId));
    }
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
