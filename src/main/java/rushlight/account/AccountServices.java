package rushlight.account;

import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import rushlight.storage.Database;
import rushlight.web.Address;
import rushlight.web.Pages;
import rushlight.web.Routes;

/** Everything to do with accounts, wired together. */
public record AccountServices(
    Accounts accounts,
    SignIns signIns,
    HeldSeats seats,
    AuthFilter authFilter,
    BrowserSessions sessions,
    SignUpPolicy signUpPolicy,
    InstantSource clock) {
  public static AccountServices of(
      Database database, SignIns signIns, HeldSeats seats, Address address, InstantSource clock) {
    var cookies = new SignInCookies(signIns, address);
    var signOuts = new SignOuts(signIns, seats);
    return new AccountServices(
        new Accounts(database, signOuts),
        signIns,
        seats,
        new AuthFilter(cookies, address),
        new BrowserSessions(database, cookies, signOuts),
        new SignUpPolicy(database, new AccountLinks(database, clock), seats),
        clock);
  }

  public AccountLinks links() {
    return signUpPolicy.links();
  }

  /** The pages for signing in and up, and the account's own page. */
  public List<Routes> routes(Optional<Provider> provider, Address address, Pages pages) {
    var throttle = new SignInThrottle(accounts, clock);
    String name = provider.map(Provider::name).orElse("");
    var routes =
        new ArrayList<Routes>(
            List.of(
                new SignInPage(accounts, signUpPolicy, sessions, throttle, pages, name),
                new SignUpPage(accounts, signUpPolicy, sessions, pages, name),
                new ResetPage(accounts, links(), sessions, pages),
                new GuestSeatsPage(sessions, pages),
                new AccountPage(accounts, signIns, seats, throttle, pages, name)));
    provider.ifPresent(it -> routes.add(new ProviderPage(this, throttle, it, address, pages)));
    return routes;
  }
}
