package rushlight.lobby;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import rushlight.web.Address;
import rushlight.web.Pages;
import rushlight.web.Routes;

/** One's own seat: the devices that it is open on, and a link that adds another. */
record DevicePage(
    CampaignDirectory directory, SeatLinks links, SeatDevices devices, Address address, Pages pages)
    implements Routes {
  private static final String TEMPLATE = "campaign/device";

  @Override
  public void addTo(RoutesConfig routes) {
    routes.get("/c/{campaign}/device", ctx -> pages.show(ctx, TEMPLATE, model(ctx)));
    routes.post("/c/{campaign}/device", this::issue);
    routes.post("/c/{campaign}/device/end", this::end);
  }

  private void issue(Context ctx) {
    SeatSession asker = SeatGuard.session(ctx);
    String path = links.issue(new SeatLinks.Link(asker.seat(), false), asker);
    var model = new HashMap<>(model(ctx));
    model.put("share", ShareableLink.of(address, ctx, path));
    pages.show(ctx, TEMPLATE, model);
  }

  private void end(Context ctx) {
    SeatSession asker = SeatGuard.session(ctx);
    devices.end(asker, asker.seat(), Pages.field(ctx, "device"));
    ctx.redirect(asker.seat().path() + "/device", HttpStatus.SEE_OTHER);
  }

  private Map<String, Object> model(Context ctx) {
    SeatSession asker = SeatGuard.session(ctx);
    Seat seat = asker.seat();
    Holder holder = devices.seats().seating(seat.campaignId()).placeOf(seat).holder();
    boolean ownAccount = holder.isAccountOf(asker.signIn());
    return Map.of(
        "campaign", directory.get(seat.campaignId()),
        "here", asker.signIn().id(),
        "linked", devices.linked(holder),
        "signedIn", ownAccount ? devices.signedIn(holder) : List.of(),
        "hasAccount", holder.accountId() != null,
        "hours", SeatLinks.LIFETIME.toHours());
  }
}
