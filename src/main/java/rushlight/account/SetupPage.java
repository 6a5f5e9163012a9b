package rushlight.account;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Map;
import java.util.Optional;
import rushlight.storage.Database;
import rushlight.web.Access;
import rushlight.web.Pages;
import rushlight.web.Problem;
import rushlight.web.Routes;
import rushlight.web.Tokens;

/** Makes the admin. Only whoever can read the server's console has the link. */
public final class SetupPage implements Routes {
  private static final String TEMPLATE = "account/setup";
  private static final Duration LIFETIME = Duration.ofDays(1);

  private final String token = Tokens.secret();
  private final Accounts accounts;
  private final BrowserSessions sessions;
  private final Pages pages;
  private final InstantSource clock;
  private final Instant expiry;

  /** The links of every server on a shared database, since a browser may reach any of them. */
  private final ExpiringValues<Boolean> printed;

  public SetupPage(
      Database database,
      Accounts accounts,
      BrowserSessions sessions,
      Pages pages,
      InstantSource clock) {
    this.accounts = accounts;
    this.sessions = sessions;
    this.pages = pages;
    this.clock = clock;
    expiry = clock.instant().plus(LIFETIME);
    printed = new ExpiringValues<>(Boolean.class, LIFETIME, database, clock);
    if (database.isShared() && accounts.isEmpty()) {
      printed.put(key(token), true);
    }
  }

  /** The link's path, until there is an account. */
  public Optional<String> path() {
    return accounts.isEmpty() ? Optional.of("/setup/" + token) : Optional.empty();
  }

  @Override
  public void addTo(RoutesConfig routes) {
    routes.get("/setup/{token}", ctx -> pages.show(ctx, TEMPLATE, open(ctx)), Access.VISITOR);
    routes.post(
        "/setup/{token}",
        ctx -> pages.submit(ctx, TEMPLATE, open(ctx), () -> makeAdmin(ctx)),
        Access.VISITOR);
  }

  private Map<String, Object> open(Context ctx) {
    if (!accounts.isEmpty()) {
      throw new Problem(410, "This server already has its admin. Sign in instead.");
    }
    if (!works(ctx.pathParam("token"))) {
      throw new Problem(
          410, "This link no longer works. Rushlight prints a new one each time it starts.");
    }
    return Map.of("name", Pages.field(ctx, "name"), "guestSeats", sessions.guestSeats(ctx));
  }

  private boolean works(String offered) {
    return (Tokens.match(token, offered) && clock.instant().isBefore(expiry))
        || printed.find(key(offered)).isPresent();
  }

  private static String key(String token) {
    return "setup " + token;
  }

  private String makeAdmin(Context ctx) {
    sessions.signUp(
        ctx, accounts.createAdmin(Pages.field(ctx, "name"), Pages.field(ctx, "password")));
    return "/";
  }
}
