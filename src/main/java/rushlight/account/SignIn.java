package rushlight.account;

import org.jspecify.annotations.Nullable;

/**
 * One browser that the server knows. A guest's has no account.
 *
 * @param device such as "Firefox on Windows"
 */
public record SignIn(
    String id, String tokenHash, @Nullable Account account, String device, long expiresAt) {
  public @Nullable String accountId() {
    return account == null ? null : account.id();
  }

  long startedAt() {
    return expiresAt - SignIns.LIFETIME.toMillis();
  }
}
