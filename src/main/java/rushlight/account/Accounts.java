package rushlight.account;

import java.util.Locale;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import rushlight.storage.Database;
import rushlight.web.Names;
import rushlight.web.Problem;
import rushlight.web.Tokens;

/** The stored accounts. */
public final class Accounts {
  public static final int LONGEST_NAME = 40;

  private final Database database;
  private final Passwords passwords = new Passwords();

  public Accounts(Database database) {
    this.database = database;
  }

  private record Stored(Account account, String passwordHash) {}

  public boolean isEmpty() {
    return database.read(Accounts::isEmpty);
  }

  /** Makes an account that is not an admin. */
  public Account create(String name, String password) {
    return create(name, password, false);
  }

  /** Makes the first account, unless someone else just has. */
  Account createAdmin(String name, String password) {
    return create(name, password, true);
  }

  private Account create(String name, String password, boolean first) {
    var account = new Account(Tokens.id(), Names.tidy(name, LONGEST_NAME), first);
    String hash = passwords.hash(password);
    return database.write(
        handle -> {
          if (first && !isEmpty(handle)) {
            throw new Problem(410, "This server already has its admin.");
          }
          if (find(handle, account.name()).isPresent()) {
            throw new Problem(409, "There is already an account called " + account.name() + ".");
          }
          handle.execute(
              "insert into account (id, name, name_key, password_hash, is_admin) values (?, ?, ?, ?, ?)",
              account.id(),
              account.name(),
              key(account.name()),
              hash,
              first);
          return account;
        });
  }

  Optional<Account> check(String name, String password) {
    var stored = database.read(handle -> find(handle, name));
    return passwords.match(password, stored.map(Stored::passwordHash))
        ? stored.map(Stored::account)
        : Optional.empty();
  }

  /** What two spellings of one account's name have in common. */
  static String key(String name) {
    return Names.tidy(name, LONGEST_NAME).toLowerCase(Locale.ROOT);
  }

  private static Optional<Stored> find(Handle handle, String name) {
    return handle
        .select(
            "select id as account_id, name, is_admin, password_hash from account where name_key = ?",
            key(name))
        .map((row, statement) -> new Stored(Account.from(row), row.getString("password_hash")))
        .findOne();
  }

  private static boolean isEmpty(Handle handle) {
    return handle.select("select count(*) from account").mapTo(int.class).one() == 0;
  }
}
