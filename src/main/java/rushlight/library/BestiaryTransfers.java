package rushlight.library;

import java.util.Map;
import org.jdbi.v3.core.Handle;
import rushlight.account.Account;
import rushlight.storage.Database;

/** Gives each campaign of a deleted account a copy of its monsters, and then removes them. */
final class BestiaryTransfers {
  private BestiaryTransfers() {}

  /** Records which campaigns need a copy. It runs in the transaction that deletes the account. */
  static void schedule(Handle handle, Account account) {
    handle.execute(
        """
        insert into bestiary_transfer (campaign_id, account_id)
        select campaign_id, account_id from seat where account_id = ? and role = 'REFEREE'
        """,
        account.id());
  }

  /** A copy that a crash cut short is made again, and adds only what is missing. */
  static synchronized void finish(Database database) {
    var owed =
        database.read(
            handle ->
                handle
                    .select("select account_id, campaign_id from bestiary_transfer")
                    .map((row, statement) -> Map.entry(row.getString(1), row.getString(2)))
                    .list());
    owed.forEach(it -> copy(database, it.getKey(), it.getValue()));
    MonsterStore.clearOrphans(database);
  }

  private static void copy(Database database, String accountId, String campaignId) {
    var from = new MonsterStore(database, accountId, "");
    var monsters = from.index().stream().flatMap(it -> from.find(it.id()).stream()).toList();
    new MonsterStore(database, null, campaignId).inherit(monsters);
    database.write(
        handle ->
            handle.execute(
                "delete from bestiary_transfer where campaign_id = ? and account_id = ?",
                campaignId,
                accountId));
  }
}
