package rushlight.account;

import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import rushlight.storage.Database;
import rushlight.storage.Remembered;
import rushlight.web.Tokens;

/** The stored sign-ins, cached because every request asks. Only a token's hash is kept. */
public final class SignIns {
  /** As long as browsers will keep a cookie: a guest has no other key to their seat. */
  static final Duration LIFETIME = Duration.ofDays(400);

  private final Database database;
  private final InstantSource clock;
  private final List<Consumer<SignIn>> listeners = new CopyOnWriteArrayList<>();
  private final List<BiConsumer<SignIn, Account>> heirs = new CopyOnWriteArrayList<>();
  private final Remembered<SignIn> byTokenHash;

  public SignIns(Database database, InstantSource clock) {
    this.database = database;
    this.clock = clock;
    byTokenHash = new Remembered<>(database, "sign-ins", clock, SignIns::withHash);
  }

  public boolean isLive(SignIn signIn) {
    return findByHash(signIn.tokenHash()).isPresent();
  }

  /** Tells the listener of each sign-in whose token has just been withdrawn. */
  public void onEnd(Consumer<SignIn> listener) {
    listeners.add(listener);
  }

  /** Tells the listener of each guest who has just signed in to an account. */
  public void onPromotion(BiConsumer<SignIn, Account> listener) {
    heirs.add(listener);
  }

  /** An account's live sign-ins, newest first. */
  List<SignIn> of(Account account) {
    return database.read(handle -> of(handle, account.id()));
  }

  List<SignIn> of(Handle handle, String accountId) {
    return load(
        handle,
        "s.account_id = ? and s.expires_at > ? order by s.expires_at desc",
        accountId,
        clock.millis());
  }

  /** Refuses a write whose asker was signed out while it waited its turn. */
  void confirm(Handle handle, SignIn asker) {
    if (withHash(handle, asker.tokenHash()).filter(this::isCurrent).isEmpty()) {
      throw Gate.signedOut();
    }
  }

  /** Makes a change to accounts, which the next request of every browser then reads afresh. */
  void changeAccounts(Function<Handle, ?> change) {
    byTokenHash.write(change);
    byTokenHash.forgetAll();
  }

  Optional<SignIn> find(String token) {
    return findByHash(Tokens.hash(token));
  }

  /** Asking twice with one token, as a double click does, gives one sign-in. */
  SignIn start(String token, @Nullable Account account, String device, Consumer<Handle> proof) {
    var fresh = new SignIn(Tokens.id(), Tokens.hash(token), account, device, expiry());
    var started =
        byTokenHash.write(
            handle -> {
              proof.accept(handle);
              handle.execute("delete from sign_in where expires_at <= ?", clock.millis());
              return withHash(handle, fresh.tokenHash()).orElseGet(() -> insert(handle, fresh));
            });
    byTokenHash.forget(started.tokenHash());
    return started;
  }

  /** Gives a guest an account and a new token. The id stays, and with it the guest's seats. */
  void promote(SignIn guest, String token, Account account, Consumer<Handle> proof) {
    byTokenHash.write(
        handle -> {
          proof.accept(handle);
          return handle.execute(
              "update sign_in set token_hash = ?, account_id = ?, expires_at = ? where id = ?",
              Tokens.hash(token),
              account.id(),
              expiry(),
              guest.id());
        });
    heirs.forEach(heir -> heir.accept(guest, account));
    withdraw(guest);
  }

  void end(SignIn signIn) {
    end(handle -> List.of(signIn));
  }

  /**
   * Ends those that a change returns, in the same write. Their rows are swept up later, so that
   * listeners can still look up what they held.
   */
  void end(Function<Handle, List<SignIn>> change) {
    byTokenHash
        .write(
            handle -> {
              List<SignIn> ended = change.apply(handle);
              ended.forEach(
                  it -> handle.execute("update sign_in set expires_at = 0 where id = ?", it.id()));
              return ended;
            })
        .forEach(this::withdraw);
  }

  private void withdraw(SignIn signIn) {
    byTokenHash.forget(signIn.tokenHash());
    listeners.forEach(listener -> listener.accept(signIn));
  }

  private Optional<SignIn> findByHash(String tokenHash) {
    return byTokenHash.find(tokenHash).filter(this::isCurrent);
  }

  private boolean isCurrent(SignIn signIn) {
    return signIn.expiresAt() > clock.millis();
  }

  private long expiry() {
    return clock.millis() + LIFETIME.toMillis();
  }

  private static SignIn insert(Handle handle, SignIn signIn) {
    handle.execute(
        "insert into sign_in (id, token_hash, account_id, device, expires_at) values (?, ?, ?, ?, ?)",
        signIn.id(),
        signIn.tokenHash(),
        signIn.accountId(),
        signIn.device(),
        signIn.expiresAt());
    return signIn;
  }

  private static Optional<SignIn> withHash(Handle handle, String tokenHash) {
    return load(handle, "s.token_hash = ?", tokenHash).stream().findFirst();
  }

  private static List<SignIn> load(Handle handle, String where, Object... values) {
    return handle
        .select(
            "select s.*, a.name, a.standing from sign_in s left join account a on a.id = s.account_id where "
                + where,
            values)
        .map(
            (row, statement) ->
                new SignIn(
                    row.getString("id"),
                    row.getString("token_hash"),
                    row.getString("account_id") == null ? null : Account.from(row),
                    row.getString("device"),
                    row.getLong("expires_at")))
        .list();
  }
}
