package rushlight.account;

import org.jdbi.v3.core.Handle;
import rushlight.web.Problem;

/** An account, and the credentials that it had when it was read. */
record AccountSnapshot(Account account, AccountCredentials credentials) {
  /** Refuses if the password has been changed while the slow check of it was running. */
  void confirm(Handle handle) {
    if (handle
        .select(
            "select id from account where id = ? and password_hash = ?",
            account.id(),
            credentials.passwordHash())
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
