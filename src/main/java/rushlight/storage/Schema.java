package rushlight.storage;

import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jdbi.v3.core.Handle;

/** The tables as the database itself describes them, so that no list of them is kept by hand. */
final class Schema {
  /** A server fills these as it starts, before anyone has used it. */
  private static final Set<String> FILLED_AT_START = Set.of(Migrations.HISTORY, "expiring_value");

  private Schema() {}

  /** Its name is in lower case, whichever database it is from. */
  record Table(String name, List<Column> columns) {}

  /** Every table of the game's, each after those that it refers to. */
  static List<Table> of(Handle handle) {
    Map<String, List<String>> waiting = new TreeMap<>();
    tableNames(handle).stream()
        .filter(name -> !name.equals(Migrations.HISTORY))
        .forEach(name -> waiting.put(name, parents(handle, name)));
    List<Table> tables = new ArrayList<>();
    while (!waiting.isEmpty()) {
      String next =
          waiting.entrySet().stream()
              .filter(table -> table.getValue().stream().noneMatch(waiting::containsKey))
              .map(Map.Entry::getKey)
              .findFirst()
              .orElseThrow(
                  () ->
                      new IllegalStateException(
                          "A backup cannot order tables that refer to themselves, even through others: "
                              + waiting));
      waiting.remove(next);
      tables.add(new Table(next, columns(handle, next)));
    }
    return tables;
  }

  /**
   * A host starts the server as soon as it is deployed, which leaves tables with nothing in them.
   */
  static boolean isUnused(Handle handle) {
    List<String> tables = tableNames(handle);
    boolean ours = tables.isEmpty() || Migrations.versionOf(handle) > 0;
    return ours && tables.stream().noneMatch(table -> holdsRows(handle, table));
  }

  private static boolean holdsRows(Handle handle, String table) {
    return !FILLED_AT_START.contains(table)
        && handle.select("select exists (select 1 from " + table + ")").mapTo(boolean.class).one();
  }

  static List<String> tableNames(Handle handle) {
    return handle
        .queryMetadata(
            (DatabaseMetaData about) ->
                about.getTables(null, schemaOf(about), "%", new String[] {"TABLE"}))
        .map((row, statement) -> lower(row, "TABLE_NAME"))
        .list();
  }

  private static List<String> parents(Handle handle, String table) {
    return handle
        .queryMetadata(
            (DatabaseMetaData about) ->
                about.getImportedKeys(null, schemaOf(about), stored(about, table)))
        .map((row, statement) -> lower(row, "PKTABLE_NAME"))
        .list();
  }

  private static List<Column> columns(Handle handle, String table) {
    return handle
        .queryMetadata(
            (DatabaseMetaData about) ->
                about.getColumns(
                    null,
                    schemaOf(about),
                    stored(about, table).replace("_", about.getSearchStringEscape() + "_"),
                    "%"))
        .map((row, statement) -> Column.of(table, lower(row, "COLUMN_NAME"), row))
        .list();
  }

  private static String schemaOf(DatabaseMetaData about) throws SQLException {
    return about.getConnection().getSchema();
  }

  private static String stored(DatabaseMetaData about, String name) throws SQLException {
    return about.storesUpperCaseIdentifiers() ? name.toUpperCase(Locale.ROOT) : name;
  }

  private static String lower(ResultSet row, String column) throws SQLException {
    return row.getString(column).toLowerCase(Locale.ROOT);
  }
}
