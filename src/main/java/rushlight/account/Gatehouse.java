package rushlight.account;

import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import rushlight.storage.Database;
import rushlight.web.Address;
import rushlight.web.Pages;
import rushlight.web.Routes;

/** Everything to do with accounts, wired together. */
public record Gatehouse(
    Accounts accounts, SignIns signIns, Gate gate, Admission admission, InstantSource clock) {
  public static Gatehouse of(
      Database database,
      SignIns signIns,
      Predicate<SignIn> hasSeat,
      Address address,
      InstantSource clock) {
    return new Gatehouse(
        new Accounts(database, signIns),
        signIns,
        new Gate(signIns, address),
        new Admission(database, new AccountLinks(database, clock), hasSeat),
        clock);
  }

  public AccountLinks links() {
    return admission.links();
  }

  /** The ways in, and the account's own page. */
  public List<Routes> routes(Optional<Provider> provider, Address address, Pages pages) {
    var attempts = new Attempts(accounts, clock);
    String name = provider.map(Provider::name).orElse("");
    var routes =
        new ArrayList<Routes>(
            List.of(
                new SignInPage(accounts, admission, gate, attempts, pages, name),
                new SignUpPage(accounts, admission, gate, pages, name),
                new ResetPage(accounts, links(), gate, pages),
                new AccountPage(accounts, signIns, attempts, pages, name)));
    provider.ifPresent(it -> routes.add(new ProviderPage(this, attempts, it, address, pages)));
    return routes;
  }
}
