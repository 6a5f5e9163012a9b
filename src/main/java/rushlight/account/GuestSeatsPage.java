package rushlight.account;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.Map;
import rushlight.web.Pages;
import rushlight.web.Routes;

/** Asks someone who has signed in on a guest's device whether the guest's seats are theirs. */
record GuestSeatsPage(BrowserSessions sessions, Pages pages) implements Routes {
  static final String PATH = "/account/seats";

  @Override
  public void addTo(RoutesConfig routes) {
    routes.get(PATH, this::ask);
    routes.post(PATH, this::add);
  }

  private void ask(Context ctx) {
    Account account = AuthFilter.account(ctx);
    var seats = sessions.guestSeats(ctx);
    if (seats.isEmpty()) {
      ctx.redirect(SignInPage.next(ctx), HttpStatus.SEE_OTHER);
    } else {
      pages.show(
          ctx,
          "account/guest-seats",
          Map.of("name", account.name(), "guestSeats", seats, "next", SignInPage.next(ctx)));
    }
  }

  private void add(Context ctx) {
    sessions.addGuestSeats(ctx, AuthFilter.account(ctx));
    ctx.redirect(SignInPage.next(ctx), HttpStatus.SEE_OTHER);
  }
}
