package rushlight.campaign;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import rushlight.web.Pages;
import rushlight.web.Problem;
import rushlight.web.Routes;

/** Where the referee names the campaign, and adds, renames and removes its seats. */
public record SeatsPage(Directory directory, Seats seats, DevicePage links, Pages pages)
    implements Routes {
  private static final String TEMPLATE = "campaign/seats";

  /** One line of the list. */
  public record Row(Seat seat, String holder, boolean own, boolean governed) {}

  @Override
  public void addTo(RoutesConfig routes) {
    routes.get("/c/{campaign}/seats", ctx -> pages.show(ctx, TEMPLATE, model(ctx)));
    routes.post("/c/{campaign}/seats", this::add);
    routes.post("/c/{campaign}/seats/{seat}/link", ctx -> links.issue(ctx, governed(ctx)));
    form(routes, "/seats/{seat}", this::alter);
    form(routes, "/seats/{seat}/remove", this::remove);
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
            links.issue(
                ctx,
                seats.add(
                    SeatGuard.seat(ctx).campaignId(),
                    Pages.field(ctx, "newcomer"),
                    role(ctx),
                    Holder.NOBODY)));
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
          "You cannot do that to a " + seat.role().label().toLowerCase(Locale.ROOT) + "'s seat.");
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

  private static Row row(Seating.Place place, Seat asker) {
    Seat seat = place.seat();
    String holder =
        place.holder().accountId() != null
            ? "has an account"
            : place.holder().signInId() != null ? "guest" : "nobody in it yet";
    return new Row(seat, holder, seat.equals(asker), asker.role().governs().contains(seat.role()));
  }
}
