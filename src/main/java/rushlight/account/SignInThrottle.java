package rushlight.account;

import io.javalin.http.Context;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import java.util.function.Supplier;
import rushlight.limits.Networks;
import rushlight.limits.RateLimit;
import rushlight.web.Pages;
import rushlight.web.Problem;

/** Slows the guessing of passwords, without letting a stranger elsewhere lock anyone out. */
final class SignInThrottle {
  private final Accounts accounts;
  private final RateLimit guesses;

  private record Guesser(String network, String accountKey) {}

  SignInThrottle(Accounts accounts, InstantSource clock) {
    this.accounts = accounts;
    guesses = new RateLimit(10, Duration.ofMinutes(5), "Too many attempts.", clock);
  }

  /** The asker's account. If it has a password, the form must hold that too. */
  Account reauthenticated(Context ctx) {
    var account = AuthFilter.account(ctx);
    return accounts.credentialsOf(account).passwordHash() == null
        ? account
        : limit(
                ctx,
                account.name(),
                () -> accounts.check(account.name(), Pages.field(ctx, "current")))
            .map(AccountSnapshot::account)
            .orElseThrow(() -> new Problem(403, "That is not your current password."));
  }

  /** Makes an attempt if the limit allows it. One that succeeds clears the count. */
  Optional<AccountSnapshot> limit(
      Context ctx, String name, Supplier<Optional<AccountSnapshot>> attempt) {
    var guesser = new Guesser(Networks.of(ctx.ip()), Accounts.key(name));
    guesses.take(guesser);
    var snapshot = attempt.get();
    snapshot.ifPresent(known -> guesses.forget(guesser));
    return snapshot;
  }
}
