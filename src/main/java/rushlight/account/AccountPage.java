package rushlight.account;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import rushlight.web.Pages;
import rushlight.web.Problem;
import rushlight.web.Routes;

/** The user's own account: its password, its devices and its deletion. */
record AccountPage(
    Accounts accounts,
    SignIns signIns,
    HeldSeats seats,
    SignInThrottle throttle,
    Pages pages,
    String provider)
    implements Routes {
  private static final String TEMPLATE = "account/account";

  /**
   * One line of the list of devices.
   *
   * @param campaigns those that it is linked to, or none if it is signed in to the account
   */
  public record Row(SignIn device, boolean here, List<String> campaigns) {}

  @Override
  public void addTo(RoutesConfig routes) {
    routes.get("/account", ctx -> pages.show(ctx, TEMPLATE, model(ctx, "")));
    form(routes, "password", this::changePassword);
    form(routes, "sign-ins", this::endSignIns);
    form(routes, "disconnect", this::disconnect);
    form(routes, "delete", this::delete);
  }

  private void form(RoutesConfig routes, String name, Function<Context, String> action) {
    routes.post(
        "/account/" + name,
        ctx -> pages.submit(ctx, TEMPLATE, model(ctx, name), () -> action.apply(ctx)));
  }

  private String changePassword(Context ctx) {
    SignIn here = AuthFilter.signIn(ctx);
    accounts.setPassword(
        throttle.reauthenticated(ctx),
        Pages.field(ctx, "password"),
        handle -> signIns.confirm(handle, here),
        here.id()::equals);
    return "/account?changed";
  }

  /** Ends the one that the form names, or all but this one. */
  private String endSignIns(Context ctx) {
    String id = Pages.field(ctx, "id");
    String here = AuthFilter.signIn(ctx).id();
    accounts.signOutDevices(
        AuthFilter.account(ctx), it -> !it.equals(here) && (id.isEmpty() || it.equals(id)));
    return "/account";
  }

  private String disconnect(Context ctx) {
    var account = AuthFilter.account(ctx);
    if (accounts.credentialsOf(account).passwordHash() == null) {
      throw new Problem(409, "Set a password first, or you would have no way in.");
    }
    accounts.setIdentity(account, null);
    return "/account";
  }

  private String delete(Context ctx) {
    AuthFilter.account(ctx).confirm(Pages.field(ctx, "name"));
    accounts.delete(throttle.reauthenticated(ctx));
    return "/sign-in";
  }

  /** This device first. */
  private List<Row> rows(Context ctx) {
    var account = AuthFilter.account(ctx);
    String here = AuthFilter.signIn(ctx).id();
    return Stream.concat(
            signIns.of(account.id()).stream()
                .map(it -> new Row(it, it.id().equals(here), List.of())),
            seats.devicesOf(account).stream()
                .map(it -> new Row(it.signIn(), false, it.campaigns())))
        .sorted(Comparator.comparing(row -> !row.here))
        .toList();
  }

  private Map<String, Object> model(Context ctx, String form) {
    var credentials = accounts.credentialsOf(AuthFilter.account(ctx));

    return Map.of(
        "form",
        form,
        "rows",
        rows(ctx),
        "hasPassword",
        credentials.passwordHash() != null,
        "connected",
        credentials.identityHash() != null,
        "provider",
        provider,
        "changed",
        ctx.queryParamMap().containsKey("changed"));
  }
}
