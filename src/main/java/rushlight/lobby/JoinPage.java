package rushlight.lobby;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.Map;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import rushlight.account.Account;
import rushlight.account.AuthFilter;
import rushlight.account.BrowserSessions;
import rushlight.account.SignIn;
import rushlight.web.Access;
import rushlight.web.Pages;
import rushlight.web.Routes;

/** Where an invite leads: type a name, and have a seat. */
record JoinPage(
    CampaignDirectory directory,
    Seats seats,
    Invites invites,
    BrowserSessions sessions,
    Pages pages)
    implements Routes {
  private static final String TEMPLATE = "campaign/join";

  @Override
  public void addTo(RoutesConfig routes) {
    routes.get("/join/{token}", this::show, Access.VISITOR);
    routes.post("/join/{token}", this::join, Access.VISITOR);
  }

  private void show(Context ctx) {
    String campaignId = campaignId(ctx);
    var visitor = AuthFilter.visitor(ctx);
    if (visitor.flatMap(signIn -> seats.heldBy(signIn, campaignId)).isPresent()) {
      ctx.redirect("/c/" + campaignId, HttpStatus.SEE_OTHER);
    } else {
      pages.show(
          ctx,
          TEMPLATE,
          model(ctx, campaignId, visitor.map(SignIn::account).map(Account::name).orElse("")));
    }
  }

  private void join(Context ctx) {
    String campaignId = campaignId(ctx);
    String name = Pages.field(ctx, "name");
    Consumer<Handle> stillInvited = handle -> invites.campaignOf(handle, ctx.pathParam("token"));
    pages.submit(
        ctx,
        TEMPLATE,
        model(ctx, campaignId, name),
        () -> seats.join(campaignId, name, sessions.admitGuest(ctx), stillInvited).path());
  }

  private String campaignId(Context ctx) {
    return invites.database().read(handle -> invites.campaignOf(handle, ctx.pathParam("token")));
  }

  private Map<String, Object> model(Context ctx, String campaignId, String name) {
    return Map.of(
        "campaign",
        directory.get(campaignId),
        "referee",
        seats.of(campaignId).get(0),
        "name",
        name,
        "asGuest",
        BrowserSessions.isBorrowed(ctx));
  }
}
