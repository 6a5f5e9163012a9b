package rushlight.campaign;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.HashMap;
import java.util.Map;
import rushlight.account.Gate;
import rushlight.web.Address;
import rushlight.web.Pages;
import rushlight.web.Routes;

/** Issues the link that moves a seat: one's own, or another's if the referee asks. */
public record DevicePage(Directory directory, SeatLinks links, Address address, Pages pages)
    implements Routes {
  private static final String TEMPLATE = "campaign/device";

  @Override
  public void addTo(RoutesConfig routes) {
    routes.get(
        "/c/{campaign}/device", ctx -> pages.show(ctx, TEMPLATE, model(ctx, SeatGuard.seat(ctx))));
    routes.post("/c/{campaign}/device", ctx -> issue(ctx, SeatGuard.seat(ctx)));
  }

  void issue(Context ctx, Seat seat) {
    var model = new HashMap<>(model(ctx, seat));
    Sitter asker = new Sitter(Gate.signIn(ctx), SeatGuard.seat(ctx));
    String path = links.issue(seat, now -> now.has(asker) && now.seats().contains(seat));
    model.put("share", Share.of(address, ctx, path));
    pages.show(ctx, TEMPLATE, model);
  }

  private Map<String, Object> model(Context ctx, Seat seat) {
    return Map.of(
        "campaign", directory.get(seat.campaignId()),
        "seat", seat,
        "own", seat.equals(SeatGuard.seat(ctx)),
        "hours", SeatLinks.LIFETIME.toHours());
  }
}
