package rushlight.storage;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;

/** A column, of one of the few kinds that H2, PostgreSQL and JSON all hold alike. */
record Column(String name, Type type) {
  enum Type {
    TEXT,
    WHOLE,
    FRACTION,
    FLAG,
    BYTES
  }

  /** Reads a row of JDBC's description of columns. */
  static Column of(String table, String name, ResultSet about) throws SQLException {
    if (about.getString("IS_AUTOINCREMENT").equals("YES")) {
      throw unsupported(table, name);
    }
    return new Column(
        name,
        switch (about.getInt("DATA_TYPE")) {
          case Types.VARCHAR -> Type.TEXT;
          case Types.SMALLINT, Types.INTEGER, Types.BIGINT -> Type.WHOLE;
          case Types.DOUBLE -> Type.FRACTION;
          case Types.BOOLEAN, Types.BIT -> Type.FLAG;
          case Types.BINARY, Types.VARBINARY -> Type.BYTES;
          default -> throw unsupported(table, name);
        });
  }

  void bind(PreparedStatement insert, int place, JsonNode value) throws SQLException, IOException {
    if (value.isNull()) {
      insert.setObject(place, null);
      return;
    }
    insert.setObject(
        place,
        switch (type) {
          case TEXT -> value.textValue();
          case WHOLE -> value.longValue();
          case FRACTION -> value.doubleValue();
          case FLAG -> value.booleanValue();
          case BYTES -> value.binaryValue();
        });
  }

  private static IllegalStateException unsupported(String table, String name) {
    return new IllegalStateException(
        table
            + "."
            + name
            + " must be a plain varchar, smallint, int, bigint, double precision, boolean or bytea, to suit backups and both databases.");
  }
}
