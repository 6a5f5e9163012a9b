package rushlight.account;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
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
  private final SignOuts signOuts;
  private final Passwords passwords = new Passwords();
  private final List<BiConsumer<Handle, Account>> deletionSteps = new CopyOnWriteArrayList<>();
  private final List<Runnable> cleanups = new CopyOnWriteArrayList<>();

  Accounts(Database database, SignOuts signOuts) {
    this.database = database;
    this.signOuts = signOuts;
  }

  public boolean isEmpty() {
    return database.read(Accounts::isEmpty);
  }

  /** In order of name. */
  public List<Account> all() {
    return database.read(
        handle -> select(handle, "order by name_key").map(AccountSnapshot::account).toList());
  }

  public Account get(String id) {
    return stored(id).account();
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
          return AccountRole.ADMIN;
        });
  }

  /**
   * {@code admit} shares the transaction, so an invitation is spent only if the account is made.
   */
  Account create(
      String typedName, AccountCredentials credentials, Function<Handle, AccountRole> admit) {
    String name = Names.tidy(typedName, LONGEST_NAME);
    return database.write(
        handle -> {
          var account = new Account(Tokens.id(), name, admit.apply(handle));
          if (named(handle, name).isPresent()) {
            throw new Problem(409, "There is already an account called {}.", name);
          }
          handle.execute(
              "insert into account (id, name, name_key, password_hash, identity_hash, standing) values (?, ?, ?, ?, ?, ?)",
              account.id(),
              name,
              key(name),
              credentials.passwordHash(),
              credentials.identityHash(),
              account.standing().name());
          return account;
        });
  }

  public void setStanding(Account account, Function<Handle, AccountRole> standing) {
    signOuts
        .signIns()
        .changeAccounts(
            handle -> {
              AccountRole next = standing.apply(handle);
              if (next != AccountRole.ADMIN) {
                anotherAdmin(handle, account);
              }
              return handle.execute(
                  "update account set standing = ? where id = ?", next.name(), account.id());
            });
  }

  /** Adds a step to each deletion's own write, just before the account goes. */
  public void onDeletion(BiConsumer<Handle, Account> step) {
    deletionSteps.add(step);
  }

  /** Adds a cleanup to run after each deletion. Schedule it too, in case of a crash before it. */
  public void afterDeletion(Runnable cleanup) {
    cleanups.add(cleanup);
  }

  /** Its seats stay at their tables, with nobody in them. */
  public void delete(Account account) {
    signOuts.revokeWithLinks(
        account,
        any -> true,
        handle -> {
          anotherAdmin(handle, account);
          deletionSteps.forEach(step -> step.accept(handle, account));
          handle.execute("delete from account where id = ?", account.id());
        });
    cleanups.forEach(Runnable::run);
  }

  AccountCredentials password(String password) {
    return new AccountCredentials(passwords.hash(password), null);
  }

  /**
   * Sets a password, unless {@code proof} refuses. The same write voids the account's unused links,
   * and shuts out its devices but for those whose ids are {@code spared}.
   */
  void setPassword(
      Account account, String password, Consumer<Handle> proof, Predicate<String> spared) {
    String hash = passwords.hash(password);
    signOuts.revokeWithLinks(
        account,
        spared.negate(),
        handle -> {
          proof.accept(handle);
          handle.execute("update account set password_hash = ? where id = ?", hash, account.id());
          handle.execute("delete from account_link where account_id = ?", account.id());
        });
  }

  /** Shuts out the devices whose ids match, whether signed in or linked to one of its seats. */
  void signOutDevices(Account account, Predicate<String> deviceId) {
    signOuts.revoke(account, deviceId, handle -> {});
  }

  void setIdentity(Account account, @Nullable String identityHash) {
    database.write(
        handle ->
            handle.execute(
                "update account set identity_hash = ? where id = ?", identityHash, account.id()));
  }

  AccountCredentials credentialsOf(Account account) {
    return stored(account.id()).credentials();
  }

  Optional<Account> withIdentity(String hash) {
    return database.read(
        handle ->
            select(handle, "where identity_hash = ?", hash)
                .map(AccountSnapshot::account)
                .findFirst());
  }

  Optional<AccountSnapshot> check(String name, String password) {
    var snapshot = database.read(handle -> named(handle, name));
    return passwords.match(password, snapshot.map(it -> it.credentials().passwordHash()))
        ? snapshot
        : Optional.empty();
  }

  /** What two spellings of one account's name have in common. */
  static String key(String name) {
    return Names.tidy(name, LONGEST_NAME).toLowerCase(Locale.ROOT);
  }

  private AccountSnapshot stored(String id) {
    return database
        .read(handle -> select(handle, "where id = ?", id).findFirst())
        .orElseThrow(() -> new Problem(404, "There is no such account."));
  }

  private static Optional<AccountSnapshot> named(Handle handle, String name) {
    return select(handle, "where name_key = ?", key(name)).findFirst();
  }

  private static Stream<AccountSnapshot> select(Handle handle, String clause, Object... values) {
    return handle
        .select(SELECT + clause, values)
        .map(
            (row, statement) ->
                new AccountSnapshot(
                    Account.from(row),
                    new AccountCredentials(
                        row.getString("password_hash"), row.getString("identity_hash"))))
        .list()
        .stream();
  }

  private static AccountSnapshot anotherAdmin(Handle handle, Account besides) {
    return select(handle, "where standing = ? and id <> ?", AccountRole.ADMIN.name(), besides.id())
        .findAny()
        .orElseThrow(
            () -> new Problem(409, "The server needs an admin. Make someone else one first."));
  }

  private static boolean isEmpty(Handle handle) {
    return handle.select("select count(*) from account").mapTo(int.class).one() == 0;
  }
}
