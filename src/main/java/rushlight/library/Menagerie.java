package rushlight.library;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.jspecify.annotations.Nullable;
import rushlight.library.read.found.Ac;
import rushlight.rules.fight.Monster;
import rushlight.rules.fight.MonsterText;
import rushlight.storage.Database;
import rushlight.web.Problem;
import rushlight.web.Tokens;

/**
 * The monsters that one referee's seat keeps: those of its account, and those of its campaign.
 *
 * @param accountId where new ones go; with none, they stay with the campaign
 */
record Menagerie(Database database, @Nullable String accountId, String campaignId) {
  static final int MOST = 5_000;
  private static final int MOST_CHARACTERS = 10_000_000;
  private static final int ID_LENGTH = 24;
  private static final String MINE = " (account_id = ? or campaign_id = ?) ";
  private static final String INDEX =
      """
      select id, name, size from monster where account_id = ? and discarded = false
      union all select id, name, size from monster where campaign_id = ? and discarded = false
      """;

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
                    "select * from monster where id = ? and discarded = false and" + MINE,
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

  /** By id. The listings are this menagerie's own. */
  Map<String, Monster> monsters(List<Listing> listed) {
    return listed.isEmpty()
        ? Map.of()
        : database.read(
            handle ->
                handle
                    .createQuery("select id, name, numbers from monster where id in (<ids>)")
                    .bindList("ids", listed.stream().map(Listing::id).toList())
                    .map((row, statement) -> Map.entry(row.getString("id"), monster(row)))
                    .collectToMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  /** The same monster always gets the same id, so pasting it again adds nothing. */
  String idOf(Monster monster) {
    return idOf(MonsterText.of(monster));
  }

  /** Keeps all that are new, or none, and says how many. A name that is taken gets a number. */
  int keep(List<OwnMonster> monsters) {
    List<Row> rows = monsters.stream().map(this::row).toList();
    return database.write(
        handle -> {
          handle.execute(
              "delete from monster where discarded = true and" + MINE, accountId, campaignId);
          List<Listing> index = index(handle);
          Set<String> ids = index.stream().map(Listing::id).collect(Collectors.toSet());
          List<Row> fresh = rows.stream().filter(row -> ids.add(row.id)).toList();
          checkRoom(handle, fresh.size(), fresh.stream().mapToLong(Row::size).sum());
          insert(handle, fresh, new FreeNames(index));
          return fresh.size();
        });
  }

  void replace(String id, OwnMonster own) {
    Row row = row(own);
    database.write(
        handle -> {
          var names =
              new FreeNames(index(handle).stream().filter(it -> !it.id().equals(id)).toList());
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

  /** A discarded monster can be brought back until more are kept. */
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

  private void insert(Handle handle, List<Row> rows, FreeNames names) {
    PreparedBatch batch =
        handle.prepareBatch(
            "insert into monster (id, %s, name, numbers, original, ac_order, size) values (?, ?, ?, ?, ?, ?, ?)"
                .formatted(accountId == null ? "campaign_id" : "account_id"));
    for (Row row : rows) {
      String name = names.take(row.own.monster().name());
      batch.add(
          row.id,
          owner(),
          name,
          row.numbers,
          row.own.original(),
          row.own.acOrder().name(),
          row.size());
    }
    batch.execute();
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
          String.format(
              Locale.UK,
              "A bestiary holds %,d monsters of your own, in %,d characters. This would pass that, so nothing was kept.",
              MOST,
              MOST_CHARACTERS));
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
