package rushlight.account;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import rushlight.storage.Database;
import rushlight.web.Names;
import rushlight.web.Problem;
import rushlight.web.Tokens;

/** The stored accounts. */
public final class Accounts {
  public static final int LONGEST_NAME = 40;
  private static final String SELECT = "select a.*, a.id as account_id from account a ";

  private final Database database;
  private final SignIns signIns;
  private final Passwords passwords = new Passwords();

  public Accounts(Database database, SignIns signIns) {
    this.database = database;
    this.signIns = signIns;
  }

  private record Stored(Account account, Keys keys) {}

  public boolean isEmpty() {
    return database.read(Accounts::isEmpty);
  }

  /** In order of name. */
  public List<Account> all() {
    return database.read(
        handle -> select(handle, "order by name_key").map(Stored::account).toList());
  }

  public Account get(String id) {
    return stored(id).account;
  }

  /** Makes a referee's account. */
  public Account create(String name, String password) {
    return create(name, password(password), handle -> Standing.REFEREE);
  }

  /** Makes the first account, unless someone else just has. */
  Account createAdmin(String name, String password) {
    return create(
        name,
        password(password),
        handle -> {
          if (!isEmpty(handle)) {
            throw new Problem(410, "This server already has its admin.");
          }
          return Standing.ADMIN;
        });
  }

  /**
   * {@code admit} shares the transaction, so an invitation is spent only if the account is made.
   */
  Account create(String typedName, Keys keys, Function<Handle, Standing> admit) {
    String name = Names.tidy(typedName, LONGEST_NAME);
    return database.write(
        handle -> {
          var account = new Account(Tokens.id(), name, admit.apply(handle));
          if (named(handle, name).isPresent()) {
            throw new Problem(409, "There is already an account called " + name + ".");
          }
          handle.execute(
              "insert into account (id, name, name_key, password_hash, identity_hash, standing) values (?, ?, ?, ?, ?, ?)",
              account.id(),
              name,
              key(name),
              keys.passwordHash(),
              keys.identityHash(),
              account.standing().name());
          return account;
        });
  }

  public void setStanding(Account account, Function<Handle, Standing> standing) {
    database.write(
        handle -> {
          handle.execute(
              "update account set standing = ? where id = ?",
              standing.apply(handle).name(),
              account.id());
          return keepAnAdmin(handle);
        });
    signIns.refresh();
  }

  /** Its seats stay at their tables, with nobody in them. */
  public void delete(Account account) {
    var devices = signIns.of(account);
    database.write(
        handle -> {
          handle.execute("delete from account where id = ?", account.id());
          return keepAnAdmin(handle);
        });
    devices.forEach(signIns::withdraw);
  }

  Keys password(String password) {
    return new Keys(passwords.hash(password), null);
  }

  /** Sets the password of whichever account {@code whose} vouches for, and voids its reset link. */
  Account setPassword(String password, Function<Handle, String> whose) {
    String hash = passwords.hash(password);
    return get(
        database.write(
            handle -> {
              String id = whose.apply(handle);
              handle.execute("update account set password_hash = ? where id = ?", hash, id);
              handle.execute("delete from account_link where account_id = ?", id);
              return id;
            }));
  }

  void setIdentity(Account account, @Nullable String identityHash) {
    database.write(
        handle ->
            handle.execute(
                "update account set identity_hash = ? where id = ?", identityHash, account.id()));
  }

  Keys keysOf(Account account) {
    return stored(account.id()).keys;
  }

  Optional<Account> withIdentity(String hash) {
    return database.read(
        handle -> select(handle, "where identity_hash = ?", hash).map(Stored::account).findFirst());
  }

  Optional<Account> check(String name, String password) {
    var stored = database.read(handle -> named(handle, name));
    return passwords.match(password, stored.map(it -> it.keys.passwordHash()))
        ? stored.map(Stored::account)
        : Optional.empty();
  }

  /** What two spellings of one account's name have in common. */
  static String key(String name) {
    return Names.tidy(name, LONGEST_NAME).toLowerCase(Locale.ROOT);
  }

  private Stored stored(String id) {
    return database
        .read(handle -> select(handle, "where id = ?", id).findFirst())
        .orElseThrow(() -> new Problem(404, "There is no such account."));
  }

  private static Optional<Stored> named(Handle handle, String name) {
    return select(handle, "where name_key = ?", key(name)).findFirst();
  }

  private static Stream<Stored> select(Handle handle, String clause, Object... values) {
    return handle
        .select(SELECT + clause, values)
        .map(
            (row, statement) ->
                new Stored(
                    Account.from(row),
                    new Keys(row.getString("password_hash"), row.getString("identity_hash"))))
        .list()
        .stream();
  }

  private static Stored keepAnAdmin(Handle handle) {
    return select(handle, "where standing = ?", Standing.ADMIN.name())
        .findAny()
        .orElseThrow(
            () -> new Problem(409, "The server needs an admin. Make someone else one first."));
  }

  private static boolean isEmpty(Handle handle) {
    return handle.select("select count(*) from account").mapTo(int.class).one() == 0;
  }
}
