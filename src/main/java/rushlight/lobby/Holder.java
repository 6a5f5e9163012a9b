package rushlight.lobby;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import rushlight.account.Account;
import rushlight.account.SignIn;

/**
 * Who may sit in a seat: every device that is signed in to its account, and those linked to it.
 *
 * @param deviceIds the sign-ins that came by the invite or a link
 */
public record Holder(@Nullable String accountId, Set<String> deviceIds) {
  /** Holds a seat that waits for its link to be opened. */
  public static final Holder NOBODY = new Holder(null, Set.of());

  public static Holder of(Account account) {
    return new Holder(account.id(), Set.of());
  }

  static Holder of(SignIn signIn) {
    var account = signIn.account();
    return account == null ? new Holder(null, Set.of(signIn.id())) : of(account);
  }

  boolean includes(SignIn signIn) {
    return deviceIds.contains(signIn.id()) || isAccountOf(signIn);
  }

  boolean isAccountOf(SignIn signIn) {
    return accountId != null && accountId.equals(signIn.accountId());
  }
}
