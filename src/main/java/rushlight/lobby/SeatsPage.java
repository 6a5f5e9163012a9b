package rushlight.lobby;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import rushlight.account.SignIn;
import rushlight.web.Address;
import rushlight.web.Pages;
import rushlight.web.Problem;
import rushlight.web.Routes;

/** Where the referee names the campaign, and adds, renames and removes its seats. */
public record SeatsPage(
    CampaignDirectory directory,
    Seats seats,
    SeatLinks links,
    SeatDevices devices,
    Address address,
    Pages pages)
    implements Routes {
  private static final String TEMPLATE = "campaign/seats";

  /** One line of the list. */
  public record Row(Seat seat, Holder holder, List<SignIn> linked, boolean own, boolean governed) {
    public boolean isVacant() {
      return holder.accountId() == null && linked.isEmpty();
    }
  }

  @Override
  public void addTo(RoutesConfig routes) {
    routes.get("/c/{campaign}/seats", ctx -> pages.show(ctx, TEMPLATE, model(ctx)));
    routes.post("/c/{campaign}/seats", this::add);
    routes.post("/c/{campaign}/seats/{seat}/link", ctx -> issueLink(ctx, governed(ctx)));
    form(routes, "/seats/{seat}", this::alter);
    form(routes, "/seats/{seat}/remove", this::remove);
    form(routes, "/seats/{seat}/end", this::endDevice);
    form(routes, "/name", this::rename);
  }

  /** An action returns what to add to this page's address. */
  private void form(RoutesConfig routes, String path, Function<Context, String> action) {
    routes.post(
        "/c/{campaign}" + path,
        ctx ->
            pages.submit(
                ctx,
                TEMPLATE,
                model(ctx),
                () -> SeatGuard.seat(ctx).path() + "/seats" + action.apply(ctx)));
  }

  private void add(Context ctx) {
    var model = model(ctx);
    pages.attempt(
        ctx,
        TEMPLATE,
        model,
        () ->
            issueLink(
                ctx,
                seats.add(
                    SeatGuard.seat(ctx).campaignId(),
                    Pages.field(ctx, "newcomer"),
                    role(ctx),
                    Holder.NOBODY)));
  }

  private void issueLink(Context ctx, Seat seat) {
    String path = links.issue(new SeatLinks.Link(seat, true), SeatGuard.session(ctx));
    pages.show(
        ctx,
        "campaign/hand-over",
        Map.of(
            "campaign", directory.get(seat.campaignId()),
            "seat", seat,
            "share", ShareableLink.of(address, ctx, path),
            "hours", SeatLinks.LIFETIME.toHours()));
  }

  private String endDevice(Context ctx) {
    devices.end(SeatGuard.session(ctx), governed(ctx), Pages.field(ctx, "device"));
    return "";
  }

  private String alter(Context ctx) {
    Seat asker = SeatGuard.seat(ctx);
    boolean own = asker.id().equals(ctx.pathParam("seat"));
    seats.alter(
        own ? asker : governed(ctx), Pages.field(ctx, "name"), own ? asker.role() : role(ctx));
    return "";
  }

  private String remove(Context ctx) {
    directory.expel(governed(ctx));
    return "?removed";
  }

  private String rename(Context ctx) {
    directory.rename(SeatGuard.seat(ctx).campaignId(), Pages.field(ctx, "name"));
    return "";
  }

  private static Role role(Context ctx) {
    return Pages.choice(ctx, "role", SeatGuard.seat(ctx).role().governs());
  }

  private Seat governed(Context ctx) {
    Seat asker = SeatGuard.referee(ctx);
    Seat seat =
        seats.of(asker.campaignId()).stream()
            .filter(it -> it.id().equals(ctx.pathParam("seat")))
            .findFirst()
            .orElseThrow(() -> new Problem(404, "This table has no such seat."));
    if (!asker.role().governs().contains(seat.role())) {
      throw new Problem(
          403,
          seat.isOwner()
              ? "You cannot do that to a referee's seat."
              : "You cannot do that to a co-referee's seat.");
    }
    return seat;
  }

  private Map<String, Object> model(Context ctx) {
    Seat asker = SeatGuard.referee(ctx);
    return Map.of(
        "campaign", directory.get(asker.campaignId()),
        "rows",
            seats.seating(asker.campaignId()).places().stream().map(it -> row(it, asker)).toList(),
        "roles", asker.role().governs(),
        "newcomer", Pages.field(ctx, "newcomer"),
        "removed", ctx.queryParamMap().containsKey("removed"));
  }

  private Row row(Seating.Place place, Seat asker) {
    Seat seat = place.seat();
    boolean governed = asker.role().governs().contains(seat.role());
    var linked = devices.linked(place.holder());
    return new Row(seat, place.holder(), linked, seat.equals(asker), governed);
  }
}
