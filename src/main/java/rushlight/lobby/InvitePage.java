package rushlight.lobby;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.HashMap;
import rushlight.web.Address;
import rushlight.web.Pages;
import rushlight.web.Routes;

/** Where the referee shares or resets the invite, and sees who has joined. */
record InvitePage(
    CampaignDirectory directory, Seats seats, Invites invites, Address address, Pages pages)
    implements Routes {
  @Override
  public void addTo(RoutesConfig routes) {
    routes.get("/c/{campaign}/invite", this::show);
    routes.post("/c/{campaign}/invite", this::reset);
  }

  private void show(Context ctx) {
    String campaignId = SeatGuard.referee(ctx).campaignId();
    var model = new HashMap<String, Object>();
    model.put("campaign", directory.get(campaignId));
    model.put("players", seats.of(campaignId).stream().filter(seat -> !seat.isOwner()).toList());
    model.put("days", Invites.LIFETIME.toDays());
    invites
        .path(campaignId)
        .ifPresent(path -> model.put("share", ShareableLink.of(address, ctx, path)));
    pages.show(ctx, "campaign/invite", model);
  }

  private void reset(Context ctx) {
    String campaignId = SeatGuard.referee(ctx).campaignId();
    invites.reset(campaignId);
    ctx.redirect("/c/" + campaignId + "/invite", HttpStatus.SEE_OTHER);
  }
}
