package rushlight.account;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import rushlight.web.Access;
import rushlight.web.Address;
import rushlight.web.Pages;
import rushlight.web.Problem;
import rushlight.web.Routes;

/** Signing in through the provider. It says who someone is; {@link SignUpPolicy} lets them in. */
final class ProviderPage implements Routes {
  private static final String NAMING = "account/name";
  private static final int LONGEST_NOTE = 200;
  private static final Duration LIFETIME = Duration.ofMinutes(15);

  private final Accounts accounts;
  private final SignUpPolicy admission;
  private final BrowserSessions sessions;
  private final SignInThrottle attempts;
  private final Pages pages;
  private final String provider;
  private final OpenId openId;
  private final ExpiringValues<OidcLoginState> trips;
  private final ExpiringValues<Newcomer> newcomers;

  /** Vouched for and let in, but with no name yet. */
  private record Newcomer(OpenId.Identity identity, SignUpPolicy.Ticket ticket) {}

  ProviderPage(
      AccountServices gatehouse,
      SignInThrottle attempts,
      Provider provider,
      Address address,
      Pages pages) {
    this.accounts = gatehouse.accounts();
    this.admission = gatehouse.admission();
    this.sessions = gatehouse.sessions();
    this.attempts = attempts;
    this.pages = pages;
    this.provider = provider.name();
    openId = new OpenId(provider, address);
    trips =
        new ExpiringValues<>(
            OidcLoginState.class, LIFETIME, admission.database(), gatehouse.clock());
    newcomers =
        new ExpiringValues<>(Newcomer.class, LIFETIME, admission.database(), gatehouse.clock());
  }

  @Override
  public void addTo(RoutesConfig routes) {
    routes.post("/provider", this::leave, Access.VISITOR);
    routes.get(
        OpenId.CALLBACK, ctx -> ctx.redirect(arrive(ctx), HttpStatus.SEE_OTHER), Access.VISITOR);
    routes.get(
        "/provider/name",
        ctx -> pages.show(ctx, NAMING, naming(ctx, newcomer(ctx).identity.name())),
        Access.VISITOR);
    routes.post(
        "/provider/name",
        ctx -> pages.submit(ctx, NAMING, naming(ctx, Pages.field(ctx, "name")), () -> enrol(ctx)),
        Access.VISITOR);
  }

  /** By a refresh, because the content policy lets no form redirect to another site. */
  private void leave(Context ctx) {
    if (AuthFilter.visitor(ctx).map(SignIn::account).isPresent()) {
      // The trip will give this account another key.
      attempts.proven(ctx);
    }
    var trip = new OidcLoginState(note(ctx, "invitation"), SignInPage.ownPath(note(ctx, "next")));
    String url = openId.start(ctx, trip);
    trips.put(browser(ctx), trip);
    pages.show(
        ctx.header("Refresh", "0; url=" + url),
        "account/leaving",
        Map.of("provider", provider, "url", url));
  }

  private String arrive(Context ctx) {
    var trip = trips.take(browser(ctx)).orElseThrow(ProviderPage::lapsed);
    var identity = openId.finish(ctx, trip);
    var known = accounts.withIdentity(identity.hash());
    var signedIn = AuthFilter.visitor(ctx).map(SignIn::account);
    String next =
        trip.invitation().isEmpty()
            ? trip.next()
            : SignInPage.ownPath("/sign-up/" + trip.invitation());
    if (signedIn.isPresent()) {
      connect(signedIn.get(), identity, known);
      return next;
    }
    if (known.isPresent()) {
      return sessions.signIn(ctx, known.get(), handle -> {}, next);
    }
    var ticket = admission.ticket(AuthFilter.visitor(ctx), trip.invitation());
    admission.inspect(ticket);
    newcomers.put(browser(ctx), new Newcomer(identity, ticket));
    return "/provider/name";
  }

  private Map<String, Object> naming(Context ctx, String name) {
    return Map.of("name", name, "guestSeats", sessions.guestSeats(ctx));
  }

  private void connect(Account account, OpenId.Identity identity, Optional<Account> known) {
    if (known.filter(other -> !other.id().equals(account.id())).isPresent()) {
      throw new Problem(409, "That {} sign-in belongs to another account here.", provider);
    }
    accounts.setIdentity(account, identity.hash());
  }

  private String enrol(Context ctx) {
    var newcomer = newcomer(ctx);
    if (accounts.withIdentity(newcomer.identity.hash()).isPresent()) {
      throw lapsed();
    }
    var keys = new AccountCredentials(null, newcomer.identity.hash());
    sessions.signUp(
        ctx,
        accounts.create(
            Pages.field(ctx, "name"), keys, handle -> admission.spend(handle, newcomer.ticket)));
    newcomers.take(browser(ctx));
    return "/";
  }

  private Newcomer newcomer(Context ctx) {
    return newcomers.find(browser(ctx)).orElseThrow(ProviderPage::lapsed);
  }

  /** A trip is stored for anyone who asks, so it holds nothing long. */
  private static String note(Context ctx, String name) {
    String typed = Pages.field(ctx, name);
    return typed.length() > LONGEST_NOTE ? "" : typed;
  }

  /** The anti-forgery token comes from the cookie, and so ties a trip to the browser that left. */
  private static String browser(Context ctx) {
    return Objects.requireNonNull(ctx.attribute(Pages.CSRF));
  }

  private static Problem lapsed() {
    return new Problem(410, "That sign-in has lapsed, or began in another browser. Start again.");
  }
}
