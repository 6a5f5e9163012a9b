package rushlight.account;

import org.jdbi.v3.core.Handle;
import rushlight.web.Problem;

/** An account, and the keys that it had when it was read. */
record AccountSnapshot(Account account, AccountCredentials keys) {
  /** Checking a password is slow, and a change of it meanwhile must not be outrun. */
  void confirm(Handle handle) {
    if (handle
        .select(
            "select id from account where id = ? and password_hash = ?",
            account.id(),
            keys.passwordHash())
        .mapTo(String.class)
        .findOne()
        .isEmpty()) {
      throw mismatch();
    }
  }

  static Problem mismatch() {
    return new Problem(401, "That name and password do not match.");
  }
}
