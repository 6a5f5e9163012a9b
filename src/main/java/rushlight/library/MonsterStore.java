package rushlight.library;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import rushlight.library.read.found.Ac;
import rushlight.mechanics.monster.Monster;
import rushlight.mechanics.monster.MonsterText;
import rushlight.storage.BatchedWrites;
import rushlight.storage.Database;
import rushlight.web.Problem;
import rushlight.web.Tokens;

/**
 * The monsters that one referee's seat keeps: those of its account, and those of its campaign.
 *
 * @param accountId where new ones go; with none, they stay with the campaign
 */
record MonsterStore(Database database, @Nullable String accountId, String campaignId) {
  static final int MOST = 5_000;
  private static final int MOST_CHARACTERS = 10_000_000;
  private static final int ID_LENGTH = 24;
  private static final String MINE = " (account_id = ? or campaign_id = ?) ";
  private static final String VISIBLE =
      " discarded = false and paste_id not in (select id from unfinished_paste) ";
  private static final String INDEX =
      "select id, name, size from monster where account_id = ? and"
          + VISIBLE
          + "union all select id, name, size from monster where campaign_id = ? and"
          + VISIBLE;
  private static final BatchedWrites.LargeTable MONSTERS =
      new BatchedWrites.LargeTable("monster", "id", BatchedWrites.ROWS);

  private record Row(String id, String numbers, OwnMonster own) {
    int size() {
      return numbers.length() + own.original().length();
    }
  }

  List<Listing> index() {
    return database.read(this::index);
  }

  Optional<OwnMonster> find(String id) {
    return database.read(
        handle ->
            handle
                .select(
                    "select * from monster where id = ? and" + VISIBLE + "and" + MINE,
                    id,
                    accountId,
                    campaignId)
                .map(
                    (row, statement) ->
                        new OwnMonster(
                            monster(row),
                            row.getString("original"),
                            Ac.Order.valueOf(row.getString("ac_order"))))
                .findOne());
  }

  /**
   * By id. The campaign's come last, so that they override the account's of the same name. The
   * listings must come from this store's index.
   */
  Map<String, Monster> monsters(List<Listing> listed) {
    return listed.isEmpty()
        ? Map.of()
        : database.read(
            handle ->
                handle
                    .createQuery(
                        "select id, name, numbers from monster where id in (<ids>) order by campaign_id nulls first")
                    .bindList("ids", listed.stream().map(Listing::id).toList())
                    .map((row, statement) -> Map.entry(row.getString("id"), monster(row)))
                    .collect(
                        Collectors.toMap(
                            Map.Entry::getKey,
                            Map.Entry::getValue,
                            (one, same) -> one,
                            LinkedHashMap::new)));
  }

  /** The same monster always gets the same id, so pasting it again adds nothing. */
  String idOf(Monster monster) {
    return idOf(MonsterText.of(monster));
  }

  /**
   * Stores all the new monsters or none, and returns how many. A name that is taken gets a number.
   * Calls for one owner must not overlap.
   */
  int keep(List<OwnMonster> monsters) {
    return keep(
        monsters,
        (handle, fresh) ->
            checkRoom(handle, fresh.size(), fresh.stream().mapToLong(Row::size).sum()));
  }

  /** The same for a deleted account's monsters, which are kept even past the limit. */
  void inherit(List<OwnMonster> monsters) {
    keep(monsters, (handle, fresh) -> {});
  }

  private int keep(List<OwnMonster> monsters, BiConsumer<Handle, List<Row>> check) {
    purge();
    List<Listing> index = index();
    Set<String> ids = index.stream().map(Listing::id).collect(Collectors.toSet());
    List<Row> fresh = monsters.stream().map(this::row).filter(row -> ids.add(row.id)).toList();
    String paste = Tokens.id();
    database.write(
        handle -> {
          check.accept(handle, fresh);
          return handle.execute("insert into unfinished_paste (id) values (?)", paste);
        });
    insert(paste, fresh, new UniqueNames(index));
    database.write(handle -> handle.execute("delete from unfinished_paste where id = ?", paste));
    return fresh.size();
  }

  static void clearOrphans(Database database) {
    String owners =
        "select distinct account_id from monster where account_id is not null except select id from account except select account_id from bestiary_transfer";
    database
        .read(handle -> handle.select(owners).mapTo(String.class).list())
        .forEach(gone -> MONSTERS.clear(database, "account_id = ?", gone));
  }

  void replace(String id, OwnMonster own) {
    Row row = row(own);
    database.write(
        handle -> {
          var names =
              new UniqueNames(index(handle).stream().filter(it -> !it.id().equals(id)).toList());
          checkRoom(handle, 0, row.size());
          return found(
              handle.execute(
                  "update monster set name = ?, numbers = ?, original = ?, ac_order = ?, size = ? where id = ? and"
                      + MINE,
                  names.take(own.monster().name()),
                  row.numbers,
                  own.original(),
                  own.acOrder().name(),
                  row.size(),
                  id,
                  accountId,
                  campaignId));
        });
  }

  /** A discarded monster can be restored until the next call of {@link #keep}. */
  void setDiscarded(String id, boolean discarded) {
    database.write(
        handle ->
            found(
                handle.execute(
                    "update monster set discarded = ? where id = ? and" + MINE,
                    discarded,
                    id,
                    accountId,
                    campaignId)));
  }

  static Problem gone() {
    return new Problem(404, "That monster is no longer in your bestiary.");
  }

  /** Removes those that were discarded, and what is left of any paste that was cut short. */
  private void purge() {
    MONSTERS.clear(database, ownerColumn() + " = ? and not (" + VISIBLE + ")", owner());
  }

  private void insert(String paste, List<Row> rows, UniqueNames names) {
    var batches =
        new BatchedWrites(
            database,
            "insert into monster (id, %s, paste_id, name, numbers, original, ac_order, size) values (?, ?, ?, ?, ?, ?, ?, ?)"
                .formatted(ownerColumn()));
    for (Row row : rows) {
      String name = names.take(row.own.monster().name());
      batches.add(
          row.id,
          owner(),
          paste,
          name,
          row.numbers,
          row.own.original(),
          row.own.acOrder().name(),
          row.size());
    }
    batches.finish();
  }

  private void checkRoom(Handle handle, int more, long characters) {
    LongSummaryStatistics sizes =
        handle
            .select(INDEX, accountId, campaignId)
            .map((row, statement) -> row.getLong("size"))
            .collect(Collectors.summarizingLong(Long::longValue));
    if (sizes.getCount() + more > MOST || sizes.getSum() + characters > MOST_CHARACTERS) {
      throw new Problem(
          409,
          "A bestiary holds {, number} monsters of your own, in {, number} characters. This would pass that, so nothing was kept.",
          MOST,
          MOST_CHARACTERS);
    }
  }

  private List<Listing> index(Handle handle) {
    return handle
        .select(INDEX, accountId, campaignId)
        .map((row, statement) -> new Listing(row.getString(1), row.getString(2), true))
        .list();
  }

  private Row row(OwnMonster own) {
    String numbers = MonsterText.of(own.monster());
    return new Row(idOf(numbers), numbers, own);
  }

  private String idOf(String numbers) {
    return Tokens.hash(owner() + " " + numbers).substring(0, ID_LENGTH);
  }

  String owner() {
    return Objects.requireNonNullElse(accountId, campaignId);
  }

  private String ownerColumn() {
    return accountId == null ? "campaign_id" : "account_id";
  }

  private static Monster monster(ResultSet row) throws SQLException {
    return MonsterText.read(row.getString("numbers")).named(row.getString("name"));
  }

  private static int found(int rows) {
    if (rows == 0) {
      throw gone();
    }
    return rows;
  }
}
