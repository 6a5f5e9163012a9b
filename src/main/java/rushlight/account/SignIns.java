package rushlight.account;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import rushlight.storage.Database;
import rushlight.web.Tokens;

/** The stored sign-ins, cached because every request asks. Only a token's hash is kept. */
public final class SignIns {
  /** As long as browsers will keep a cookie: a guest has no other key to their seat. */
  static final Duration LIFETIME = Duration.ofDays(400);

  private final Database database;
  private final InstantSource clock;
  private final List<Consumer<SignIn>> listeners = new CopyOnWriteArrayList<>();
  private final List<BiConsumer<SignIn, Account>> heirs = new CopyOnWriteArrayList<>();
  private final Cache<String, Optional<SignIn>> byTokenHash =
      Caffeine.newBuilder().maximumSize(20_000).expireAfterAccess(Duration.ofHours(1)).build();

  public SignIns(Database database, InstantSource clock) {
    this.database = database;
    this.clock = clock;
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
    return database.read(
        handle ->
            load(
                handle,
                "s.account_id = ? and s.expires_at > ? order by s.expires_at desc",
                account.id(),
                clock.millis()));
  }

  /** Makes the next request of every browser read its account afresh. */
  void refresh() {
    byTokenHash.invalidateAll();
  }

  Optional<SignIn> find(String token) {
    return findByHash(Tokens.hash(token));
  }

  /** Asking twice with one token, as a double click does, gives one sign-in. */
  SignIn start(String token, @Nullable Account account, String device) {
    var fresh = new SignIn(Tokens.id(), Tokens.hash(token), account, device, expiry());
    var started =
        database.write(
            handle -> {
              handle.execute("delete from sign_in where expires_at <= ?", clock.millis());
              return withHash(handle, fresh.tokenHash()).orElseGet(() -> insert(handle, fresh));
            });
    byTokenHash.invalidate(started.tokenHash());
    return started;
  }

  /** Gives a guest an account and a new token. The id stays, and with it the guest's seats. */
  void promote(SignIn guest, String token, Account account) {
    database.write(
        handle ->
            handle.execute(
                "update sign_in set token_hash = ?, account_id = ?, expires_at = ? where id = ?",
                Tokens.hash(token),
                account.id(),
                expiry(),
                guest.id()));
    heirs.forEach(heir -> heir.accept(guest, account));
    withdraw(guest);
  }

  /** The row is swept up later, so that listeners can still look up what it held. */
  void end(SignIn signIn) {
    database.write(
        handle -> handle.execute("update sign_in set expires_at = 0 where id = ?", signIn.id()));
    withdraw(signIn);
  }

  void withdraw(SignIn signIn) {
    byTokenHash.invalidate(signIn.tokenHash());
    listeners.forEach(listener -> listener.accept(signIn));
  }

  private Optional<SignIn> findByHash(String tokenHash) {
    return byTokenHash
        .get(tokenHash, hash -> database.read(handle -> withHash(handle, hash)))
        .filter(signIn -> signIn.expiresAt() > clock.millis());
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
