package rushlight.account;

import java.sql.ResultSet;
import java.sql.SQLException;
import rushlight.web.Problem;

/** Someone who can sign in on any device. */
public record Account(String id, String name, AccountRole standing) {
  public boolean admin() {
    return standing == AccountRole.ADMIN;
  }

  public boolean startsCampaigns() {
    return standing != AccountRole.PLAYER;
  }

  /** Deleting an account cannot be undone, so it takes the account's name, typed out. */
  public void confirm(String typedName) {
    if (!Accounts.key(typedName).equals(Accounts.key(name))) {
      throw new Problem(400, "To delete the account, type its name: {}.", name);
    }
  }

  static Account from(ResultSet row) throws SQLException {
    return new Account(
        row.getString("account_id"),
        row.getString("name"),
        AccountRole.valueOf(row.getString("standing")));
  }
}
