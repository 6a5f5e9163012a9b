package rushlight.account;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jdbi.v3.core.Handle;

/** Signs devices out of accounts. One that also holds a guest's seats stays on as that guest. */
record SignOuts(SignIns signIns, HeldSeats seats) {
  /** A device signs itself out. */
  void leave(SignIn device) {
    var account = device.account();
    if (account == null) {
      signIns.write(handle -> List.of(SignIns.expire(handle, device)));
    } else {
      signOut(account, device.id()::equals, (handle, leaving) -> {});
    }
  }

  /**
   * Shuts out those of an account's devices whose ids match, whether signed in or linked to its
   * seats, and voids the links that they made. {@code change} shares the write, and may refuse it.
   */
  void revoke(Account account, Predicate<String> deviceId, Consumer<Handle> change) {
    signOut(
        account,
        deviceId,
        (handle, leaving) -> {
          leaving.forEach(device -> seats.withdrawLinksBy(handle, device.id()));
          change.accept(handle);
        });
  }

  /** The same for when anyone might have a link, so that none to the account's seats is left. */
  void revokeWithLinks(Account account, Predicate<String> deviceId, Consumer<Handle> change) {
    revoke(
        account,
        deviceId,
        handle -> {
          seats.withdrawLinksTo(handle, account);
          change.accept(handle);
        });
  }

  private void signOut(
      Account account, Predicate<String> deviceId, BiConsumer<Handle, List<SignIn>> change) {
    var whenStored = new ArrayList<Runnable>();
    signIns.write(
        handle -> {
          whenStored.add(seats.unlink(handle, account, deviceId));
          var leaving =
              signIns.of(handle, account.id()).stream()
                  .filter(device -> deviceId.test(device.id()))
                  .map(device -> end(handle, device))
                  .toList();
          change.accept(handle, leaving);
          return leaving;
        });
    whenStored.forEach(Runnable::run);
  }

  private SignIn end(Handle handle, SignIn device) {
    return seats.linkedTo(handle, device).isEmpty()
        ? SignIns.expire(handle, device)
        : SignIns.makeGuest(handle, device);
  }
}
