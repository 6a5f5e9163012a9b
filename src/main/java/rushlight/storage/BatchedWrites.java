package rushlight.storage;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jdbi.v3.core.statement.PreparedBatch;

/**
 * One statement for many rows, as many short writes, so that other tables' saves go in between. It
 * can be cut short, so nothing must be able to reach the rows until it is done.
 */
public final class BatchedWrites {
  public static final int ROWS = 50;

  private static final int CHARACTERS = 128 * 1024;
  private static final int KEYS_READ_AT_ONCE = 5_000;

  private final Database database;
  private final String statement;
  private final int rowsAtOnce;
  private final List<Object[]> waiting = new ArrayList<>();
  private long characters;

  public BatchedWrites(Database database, String statement) {
    this(database, statement, ROWS);
  }

  private BatchedWrites(Database database, String statement, int rowsAtOnce) {
    this.database = database;
    this.statement = statement;
    this.rowsAtOnce = rowsAtOnce;
  }

  /** A table whose rows may be too many to delete at once, and the column that tells them apart. */
  public record LargeTable(String table, String key, int rowsAtOnce) {
    /** Deletes those that meet a condition, which takes the owner as its one argument. */
    public void clear(Database database, String condition, String owner) {
      String rows = " from " + table + " where " + condition;
      String select = "select " + key + rows + " limit " + KEYS_READ_AT_ONCE;
      var deletion =
          new BatchedWrites(database, "delete" + rows + " and " + key + " = ?", rowsAtOnce);
      List<Object> keys;
      do {
        keys =
            database.read(
                handle -> handle.select(select, owner).map((row, at) -> row.getObject(1)).list());
        keys.forEach(each -> deletion.add(owner, each));
        deletion.finish();
      } while (keys.size() == KEYS_READ_AT_ONCE);
    }
  }

  /** Takes the statement's arguments for one row. */
  public void add(Object... row) {
    waiting.add(row);
    characters += Stream.of(row).mapToInt(value -> value.toString().length()).sum();
    if (waiting.size() == rowsAtOnce || characters >= CHARACTERS) {
      finish();
    }
  }

  /** Writes the rows that are still waiting. */
  public void finish() {
    if (!waiting.isEmpty()) {
      database.write(
          handle -> {
            try (PreparedBatch batch = handle.prepareBatch(statement)) {
              waiting.forEach(batch::add);
              return batch.execute();
            }
          });
      waiting.clear();
      characters = 0;
    }
  }
}
