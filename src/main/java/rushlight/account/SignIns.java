package rushlight.account;

import java.time.Duration;
import java.time.InstantSource;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import rushlight.storage.Database;
import rushlight.storage.RowCache;
import rushlight.web.Days;
import rushlight.web.Tokens;

/** The stored sign-ins, cached because every request asks. Only a token's hash is kept. */
public final class SignIns {
  /** As long as browsers will keep a cookie: a guest has no other way back to their seat. */
  static final Duration LIFETIME = Duration.ofDays(400);

  private final Database database;
  private final InstantSource clock;
  private final List<Consumer<SignIn>> listeners = new CopyOnWriteArrayList<>();

  private final RowCache<SignIn> byTokenHash;

  /** A token that a browser is being given, and the rest of what {@link SignIn} keeps about it. */
  record NewToken(String value, String device, boolean hostCookie) {}

  public SignIns(Database database, InstantSource clock) {
    this.database = database;
    this.clock = clock;
    byTokenHash = new RowCache<>(database, "sign-ins", clock, SignIns::withHash);
  }

  /** Whether it is still valid, with the same account. */
  public boolean isLive(SignIn signIn) {
    return isStillValid(signIn, byTokenHash.find(signIn.tokenHash()));
  }

  /** Tells the listener of each sign-in whose token has just been withdrawn. */
  public void onEnd(Consumer<SignIn> listener) {
    listeners.add(listener);
  }

  /** Those of these that are live, the most lately used first. */
  public List<SignIn> withIds(Set<String> ids) {
    if (ids.isEmpty()) {
      return List.of();
    }
    String marks = String.join(",", Collections.nCopies(ids.size(), "?"));
    String where = "s.id in (" + marks + ") order by s.expires_at desc";
    return database.read(handle -> load(handle, where, ids.toArray())).stream()
        .filter(this::isCurrent)
        .toList();
  }

  /** An account's live sign-ins, the most lately used first. */
  public List<SignIn> of(String accountId) {
    return database.read(handle -> of(handle, accountId));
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
    if (!isStillValid(asker, withHash(handle, asker.tokenHash()))) {
      throw AuthFilter.signedOut();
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
  SignIn startGuest(NewToken token) {
    var fresh = fresh(token, null);
    var started =
        byTokenHash.write(
            handle -> {
              deleteExpired(handle);
              return withHash(handle, fresh.tokenHash()).orElseGet(() -> insert(handle, fresh));
            });
    byTokenHash.forget(started.tokenHash());
    return started;
  }

  /** Signs a browser in. If it was a guest its id stays, and with that its seats. */
  void start(Optional<SignIn> before, NewToken token, Account account, Consumer<Handle> proof) {
    var fresh = fresh(token, account);
    write(
        handle -> {
          proof.accept(handle);
          deleteExpired(handle);
          if (before.isEmpty() || !replace(handle, before.get(), fresh)) {
            insert(handle, fresh);
          }
          return before.stream().toList();
        });
  }

  /** Starts its lifetime again, at most once a day, and says whether it did. */
  boolean renew(SignIn signIn) {
    long now = clock.millis();
    if (signIn.lastUsed().equals(Days.of(now))) {
      return false;
    }
    byTokenHash.write(
        handle ->
            handle.execute(
                "update sign_in set expires_at = ? where id = ? and expires_at > ?",
                expiry(),
                signIn.id(),
                now));
    byTokenHash.forget(signIn.tokenHash());
    return true;
  }

  /** Makes a change, and then tells the listeners of the sign-ins that it says it has ended. */
  void write(Function<Handle, List<SignIn>> change) {
    byTokenHash.write(change).forEach(this::withdraw);
  }

  /** Its row is deleted later, so that listeners can still look up what it held. */
  static SignIn expire(Handle handle, SignIn signIn) {
    handle.execute("update sign_in set expires_at = 0 where id = ?", signIn.id());
    return signIn;
  }

  static SignIn makeGuest(Handle handle, SignIn signIn) {
    handle.execute("update sign_in set account_id = null where id = ?", signIn.id());
    return signIn;
  }

  private SignIn fresh(NewToken token, @Nullable Account account) {
    return new SignIn(
        Tokens.id(), Tokens.hash(token.value), account, token.device, expiry(), token.hostCookie);
  }

  private void deleteExpired(Handle handle) {
    handle.execute("delete from sign_in where expires_at <= ?", clock.millis());
  }

  private static boolean replace(Handle handle, SignIn before, SignIn fresh) {
    return handle.execute(
            "update sign_in set token_hash = ?, account_id = ?, expires_at = ?, host_cookie = ? where token_hash = ?",
            fresh.tokenHash(),
            fresh.accountId(),
            fresh.expiresAt(),
            fresh.hostCookie(),
            before.tokenHash())
        == 1;
  }

  private void withdraw(SignIn signIn) {
    byTokenHash.forget(signIn.tokenHash());
    listeners.forEach(listener -> listener.accept(signIn));
  }

  private Optional<SignIn> findByHash(String tokenHash) {
    return byTokenHash.find(tokenHash).filter(this::isCurrent);
  }

  private boolean isStillValid(SignIn before, Optional<SignIn> stored) {
    return stored
        .filter(now -> isCurrent(now) && Objects.equals(now.accountId(), before.accountId()))
        .isPresent();
  }

  private boolean isCurrent(SignIn signIn) {
    return signIn.expiresAt() > clock.millis();
  }

  private long expiry() {
    return clock.millis() + LIFETIME.toMillis();
  }

  private static SignIn insert(Handle handle, SignIn signIn) {
    handle.execute(
        "insert into sign_in (id, token_hash, account_id, device, expires_at, host_cookie) values (?, ?, ?, ?, ?, ?)",
        signIn.id(),
        signIn.tokenHash(),
        signIn.accountId(),
        signIn.device(),
        signIn.expiresAt(),
        signIn.hostCookie());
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
                    row.getLong("expires_at"),
                    row.getBoolean("host_cookie")))
        .list();
  }
}
