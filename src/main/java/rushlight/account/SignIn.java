package rushlight.account;

import org.jspecify.annotations.Nullable;

/** One browser that the server knows. A guest's has no account. */
public record SignIn(String id, String tokenHash, @Nullable Account account, long expiresAt) {
  public @Nullable String accountId() {
    return account == null ? null : account.id();
  }
}
