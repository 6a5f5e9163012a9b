package rushlight.storage;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.jdbi.v3.core.Handle;

/** Reads an {@link Archive} from start to end, a few rows at a time. */
final class ArchiveReader {
  private final JsonParser json;
  private final int dataVersion;

  ArchiveReader(InputStream in) throws IOException {
    json = Archive.JSON.createParser(unpacked(new BufferedInputStream(in)));
    var header = json.readValueAs(Archive.Header.class);
    if (header == null || header.rushlightBackup() != Archive.FORMAT || header.dataVersion() < 1) {
      throw new IOException("it is in a form that this Rushlight does not know");
    }
    dataVersion = Migrations.known(header.dataVersion());
  }

  /** Safari unpacks a gzipped file as it downloads it. */
  private static InputStream unpacked(BufferedInputStream in) throws IOException {
    in.mark(1);
    boolean plain = in.read() == '{';
    in.reset();
    return plain ? in : new GZIPInputStream(in, Archive.BUFFER_BYTES);
  }

  int dataVersion() {
    return dataVersion;
  }

  /** Fills a new schema of the archive's version. Rows that its migrations made are replaced. */
  void fill(Handle handle) throws IOException, SQLException {
    List<Schema.Table> tables = Schema.of(handle);
    tables.forEach(table -> handle.execute("delete from " + table.name()));
    json.nextToken();
    for (Schema.Table table : tables) {
      fill(handle, table);
    }
    if (json.hasCurrentToken()) {
      throw new IOException("it holds a table that does not belong");
    }
  }

  /** Only the schema's own names reach the SQL, never the file's. */
  private void fill(Handle handle, Schema.Table table) throws IOException, SQLException {
    var heading = Archive.TableHeader.of(table);
    if (!heading.equals(json.readValueAs(Archive.TableHeader.class))) {
      throw new IOException("its table " + table.name() + " is missing or misshapen");
    }
    String sql =
        "insert into %s (%s) values (%s)"
            .formatted(
                table.name(),
                String.join(", ", heading.columns()),
                String.join(", ", Collections.nCopies(table.columns().size(), "?")));
    int rowsAtOnce = Archive.rowsAtOnce(table.columns());
    try (PreparedStatement insert = handle.getConnection().prepareStatement(sql)) {
      for (long rows = 1; json.nextToken() == JsonToken.START_ARRAY; rows++) {
        add(insert, table.columns(), json.readValueAsTree());
        if (rows % rowsAtOnce == 0) {
          insert.executeBatch();
        }
      }
      insert.executeBatch();
    }
  }

  private static void add(PreparedStatement insert, List<Column> columns, JsonNode row)
      throws IOException, SQLException {
    if (row.size() != columns.size()) {
      throw new IOException("a row has the wrong number of columns");
    }
    for (int i = 0; i < columns.size(); i++) {
      columns.get(i).bind(insert, i + 1, row.get(i));
    }
    insert.addBatch();
  }
}
