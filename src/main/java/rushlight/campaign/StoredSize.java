package rushlight.campaign;

import rushlight.storage.Database;

/**
 * How much loading a campaign would read, found without loading it.
 *
 * @param characters of its things and the latest entries of its log
 */
public record StoredSize(long things, long characters) {
  private static final String QUERY =
      """
      select (select count(*) from thing where campaign_id = :id),
             state_size + case when log_size < :small then log_size else (
               select sum(length(json)) from entry where campaign_id = :id and number > (
                 select number from entry where campaign_id = :id
                 order by campaign_id desc, number desc limit 1) - :recent) end
      from campaign where id = :id
      """;

  /** A log of less than this is counted whole, which saves reading its entries twice. */
  private static final int SMALL_LOG = 250_000;

  public static StoredSize of(Database database, String campaignId) {
    return database.read(
        handle ->
            handle
                .createQuery(QUERY)
                .bind("id", campaignId)
                .bind("small", SMALL_LOG)
                .bind("recent", Campaign.RECENT)
                .map((row, statement) -> new StoredSize(row.getLong(1), row.getLong(2)))
                .one());
  }
}
