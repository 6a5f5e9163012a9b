package rushlight.account;

import io.javalin.http.Context;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import rushlight.storage.Database;
import rushlight.web.Pages;
import rushlight.web.Tokens;

/** Signs a browser in and out, and handles the seats that it holds as a guest. */
public final class BrowserSessions {
  private final Database database;
  private final SignIns signIns;
  private final SignInCookies cookies;
  private final SignOuts signOuts;
  private final HeldSeats seats;

  BrowserSessions(Database database, SignInCookies cookies, SignOuts signOuts) {
    this.database = database;
    this.cookies = cookies;
    this.signOuts = signOuts;
    signIns = signOuts.signIns();
    seats = signOuts.seats();
  }

  /**
   * The sign-in of a visitor who takes a seat, which is a new guest's if they had none. It has no
   * account if they say that they have only borrowed the device.
   */
  public SignIn admitGuest(Context ctx) {
    SignIn it = AuthFilter.visitor(ctx).orElseGet(() -> startGuest(ctx));
    return isBorrowed(ctx)
        ? new SignIn(it.id(), it.tokenHash(), null, it.device(), it.expiresAt(), it.hostCookie())
        : it;
  }

  public static boolean isBorrowed(Context ctx) {
    return !Pages.field(ctx, "asGuest").isEmpty();
  }

  /** The seats on this browser that no account keeps. */
  public List<HeldSeats.LinkedSeat> guestSeats(Context ctx) {
    return linkedSeats(ctx).stream().filter(seat -> !seat.hasAccount()).toList();
  }

  List<HeldSeats.LinkedSeat> linkedSeats(Context ctx) {
    return AuthFilter.visitor(ctx)
        .map(device -> database.read(handle -> seats.linkedTo(handle, device)))
        .orElse(List.of());
  }

  /**
   * Signs in to an account that existed. {@code proof} shares the write, and may refuse it.
   *
   * @return where to go: to {@code next}, by way of a question if a guest's seats are here
   */
  String signIn(Context ctx, Account account, Consumer<Handle> proof, String next) {
    start(ctx, account, proof);
    return guestSeats(ctx).isEmpty() ? next : GuestSeatsPage.PATH + "?next=" + next;
  }

  /** Signs in to a new account, whose form named the guest's seats and offered to leave them. */
  void signUp(Context ctx, Account account) {
    if (Pages.field(ctx, "leaveSeats").isEmpty()) {
      addGuestSeats(ctx, account);
    }
    start(ctx, account, handle -> {});
  }

  void addGuestSeats(Context ctx, Account account) {
    AuthFilter.visitor(ctx).ifPresent(device -> seats.addToAccount(device, account));
  }

  /** Returns where to go, which is home if the browser is still a guest with seats. */
  String signOut(Context ctx) {
    SignIn device = AuthFilter.signIn(ctx);
    signOuts.leave(device);
    if (!signIns.withIds(Set.of(device.id())).isEmpty()) {
      return "/";
    }
    cookies.write(ctx, Tokens.secret());
    return "/sign-in";
  }

  /** Keeping the browser's token lets a double click, or a lost reply, find the same seat. */
  private SignIn startGuest(Context ctx) {
    String token = cookies.write(ctx, cookies.read(ctx).orElseThrow());
    return signIns.startGuest(cookies.describe(ctx, token));
  }

  private void start(Context ctx, Account account, Consumer<Handle> proof) {
    var before = AuthFilter.visitor(ctx);
    before.filter(it -> it.account() != null).ifPresent(signOuts::leave);
    String token = Tokens.secret();
    signIns.start(before, cookies.describe(ctx, token), account, proof);
    cookies.write(ctx, token);
  }
}
