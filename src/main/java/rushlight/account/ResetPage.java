package rushlight.account;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.Map;
import rushlight.web.Access;
import rushlight.web.Pages;
import rushlight.web.Routes;

/** Where a reset link leads. Choosing a password signs out every other device. */
record ResetPage(Accounts accounts, AccountLinks links, BrowserSessions sessions, Pages pages)
    implements Routes {
  private static final String TEMPLATE = "account/reset";

  @Override
  public void addTo(RoutesConfig routes) {
    routes.get("/reset/{token}", ctx -> pages.show(ctx, TEMPLATE, model(ctx)), Access.VISITOR);
    routes.post(
        "/reset/{token}",
        ctx -> pages.submit(ctx, TEMPLATE, model(ctx), () -> reset(ctx)),
        Access.VISITOR);
  }

  private String reset(Context ctx) {
    String token = ctx.pathParam("token");
    var account = account(ctx);
    accounts.setPassword(
        account, Pages.field(ctx, "password"), handle -> links.resets(handle, token), any -> false);
    return sessions.signIn(ctx, account, handle -> {}, "/");
  }

  private Account account(Context ctx) {
    return accounts.get(
        links.database().read(handle -> links.resets(handle, ctx.pathParam("token"))));
  }

  private Map<String, Object> model(Context ctx) {
    return Map.of("name", account(ctx).name());
  }
}
