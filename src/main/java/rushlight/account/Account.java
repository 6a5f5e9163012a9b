package rushlight.account;

import java.sql.ResultSet;
import java.sql.SQLException;

/** Someone who signs in with a password, and may run campaigns. */
public record Account(String id, String name, boolean admin) {
  static Account from(ResultSet row) throws SQLException {
    return new Account(
        row.getString("account_id"), row.getString("name"), row.getBoolean("is_admin"));
  }
}
