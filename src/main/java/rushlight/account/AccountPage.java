package rushlight.account;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import rushlight.web.Days;
import rushlight.web.Pages;
import rushlight.web.Problem;
import rushlight.web.Routes;

/** One's own account: its password, its sign-ins, and its end. */
record AccountPage(
    Accounts accounts, SignIns signIns, Attempts attempts, Pages pages, String provider)
    implements Routes {
  private static final String TEMPLATE = "account/account";

  /** One line of the list of sign-ins. */
  public record Row(String id, String device, String since, boolean here) {}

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
    SignIn here = Gate.signIn(ctx);
    accounts.setPassword(
        attempts.proven(ctx),
        Pages.field(ctx, "password"),
        handle -> signIns.confirm(handle, here),
        it -> it.id().equals(here.id()));
    return "/account?changed";
  }

  /** Ends the one that the form names, or all but this one. */
  private String endSignIns(Context ctx) {
    String id = Pages.field(ctx, "id");
    var ended = others(ctx).filter(it -> id.isEmpty() || it.id().equals(id)).toList();
    signIns.end(handle -> ended);
    return "/account";
  }

  private String disconnect(Context ctx) {
    var account = Gate.account(ctx);
    if (accounts.keysOf(account).passwordHash() == null) {
      throw new Problem(409, "Set a password first, or you would have no way in.");
    }
    accounts.setIdentity(account, null);
    return "/account";
  }

  private String delete(Context ctx) {
    Gate.account(ctx).confirm(Pages.field(ctx, "name"));
    accounts.delete(attempts.proven(ctx));
    return "/sign-in";
  }

  private Stream<SignIn> others(Context ctx) {
    return signIns.of(Gate.account(ctx)).stream()
        .filter(it -> !it.id().equals(Gate.signIn(ctx).id()));
  }

  private Map<String, Object> model(Context ctx, String form) {
    var keys = accounts.keysOf(Gate.account(ctx));
    var rows =
        Stream.concat(
            Stream.of(row(Gate.signIn(ctx), true)), others(ctx).map(it -> row(it, false)));
    return Map.of(
        "form",
        form,
        "rows",
        rows.toList(),
        "hasPassword",
        keys.passwordHash() != null,
        "connected",
        keys.identityHash() != null,
        "provider",
        provider,
        "changed",
        ctx.queryParamMap().containsKey("changed"));
  }

  private static Row row(SignIn signIn, boolean here) {
    return new Row(signIn.id(), signIn.device(), Days.of(signIn.startedAt()), here);
  }
}
