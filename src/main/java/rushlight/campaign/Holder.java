package rushlight.campaign;

import org.jspecify.annotations.Nullable;
import rushlight.account.Account;
import rushlight.account.SignIn;

/** Who may sit in a seat: an account on any of its devices, one browser, or both. */
public record Holder(@Nullable String accountId, @Nullable String signInId) {
  /** Holds a seat that waits for its link to be opened. */
  public static final Holder NOBODY = new Holder(null, null);

  public static Holder of(Account account) {
    return new Holder(account.id(), null);
  }

  static Holder of(SignIn signIn) {
    var account = signIn.account();
    return account == null ? new Holder(null, signIn.id()) : of(account);
  }

  boolean includes(SignIn signIn) {
    return signIn.id().equals(signInId) || isAccountOf(signIn);
  }

  boolean isAccountOf(SignIn signIn) {
    return accountId != null && accountId.equals(signIn.accountId());
  }
}
