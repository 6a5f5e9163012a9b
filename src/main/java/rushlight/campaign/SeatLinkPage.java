package rushlight.campaign;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.Map;
import rushlight.account.Gate;
import rushlight.web.Access;
import rushlight.web.Pages;
import rushlight.web.Routes;

/** Where a seat's link leads. Chat programs open links, so only its button spends it. */
public record SeatLinkPage(Directory directory, SeatLinks links, Gate gate, Pages pages)
    implements Routes {
  private static final String TEMPLATE = "campaign/seat-link";

  @Override
  public void addTo(RoutesConfig routes) {
    routes.get("/seat/{token}", ctx -> pages.show(ctx, TEMPLATE, model(ctx)), Access.VISITOR);
    routes.post(
        "/seat/{token}",
        ctx -> pages.submit(ctx, TEMPLATE, model(ctx), () -> redeem(ctx)),
        Access.VISITOR);
  }

  private String redeem(Context ctx) {
    return links.redeem(ctx.pathParam("token"), gate.admitGuest(ctx)).path();
  }

  private Map<String, Object> model(Context ctx) {
    var seat = links.seatOf(ctx.pathParam("token"));
    return Map.of("campaign", directory.get(seat.campaignId()), "seat", seat);
  }
}
