package rushlight.lobby;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.HashMap;
import java.util.Map;
import rushlight.account.AuthFilter;
import rushlight.account.BrowserSessions;
import rushlight.web.Access;
import rushlight.web.Pages;
import rushlight.web.Routes;

/** Where a seat's link leads. Chat programs open links, so only its button spends it. */
record SeatLinkPage(
    CampaignDirectory directory, SeatLinks links, BrowserSessions sessions, Pages pages)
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
    return links.redeem(ctx.pathParam("token"), sessions.admitGuest(ctx)).path();
  }

  private Map<String, Object> model(Context ctx) {
    var link = links.find(ctx.pathParam("token"));
    Seat seat = link.seat();
    Seating seating = links.seats().seating(seat.campaignId());
    Holder holder = seating.placeOf(seat).holder();
    var visitor = AuthFilter.visitor(ctx);
    boolean takes = link.handsOver() && visitor.filter(holder::isAccountOf).isEmpty();
    var model = new HashMap<String, Object>();
    model.put("campaign", directory.get(seat.campaignId()));
    model.put("seat", seat);
    model.put("endsDevices", link.handsOver() && !holder.deviceIds().isEmpty());
    model.put("joinsAccount", takes && !seat.isOwner());
    model.put("leavesAccount", takes && holder.accountId() != null);
    visitor
        .flatMap(seating::heldBy)
        .filter(current -> !current.equals(seat))
        .ifPresent(current -> model.put("current", current));
    visitor
        .flatMap(device -> SeatLinks.refusal(seating, seat, device))
        .ifPresent(why -> model.putAll(Map.of("refused", true, "problem", why)));
    return model;
  }
}
