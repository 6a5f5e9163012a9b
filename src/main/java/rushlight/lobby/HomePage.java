package rushlight.lobby;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rushlight.account.Account;
import rushlight.account.AuthFilter;
import rushlight.account.BrowserSessions;
import rushlight.account.SignIn;
import rushlight.engine.api.Ruleset;
import rushlight.text.Message;
import rushlight.web.Pages;
import rushlight.web.Problem;
import rushlight.web.Routes;

/** The asker's tables, and the form that starts a campaign. */
public record HomePage(
    CampaignDirectory directory,
    Seats seats,
    DeletedCampaigns deletedCampaigns,
    BrowserSessions sessions,
    List<Ruleset> rulesets,
    Pages pages)
    implements Routes {
  private static final int MOST_CAMPAIGNS = 100;
  private static final String TEMPLATE = "campaign/home";

  /**
   * One line of the list.
   *
   * @param others the asker's other seats at that table
   */
  public record Row(
      Seat seat, String campaign, String ruleset, boolean deletable, List<Seat> others) {
    /**
     * What tells it from others of its name, such as an imported copy, in a list with the newest
     * first.
     */
    public @Nullable Message ageAmong(List<Row> rows) {
      List<Row> namesakes = rows.stream().filter(row -> row.campaign.equals(campaign)).toList();
      int place = namesakes.indexOf(this);
      if (namesakes.size() == 1) {
        return null;
      }
      if (place == 0) {
        return Message.of("the newest of this name");
      }
      return place == namesakes.size() - 1
          ? Message.of("the oldest of this name")
          : Message.of("an older one of this name");
    }
  }

  @Override
  public void addTo(RoutesConfig routes) {
    routes.get("/", ctx -> pages.show(ctx, TEMPLATE, model(ctx)));
    routes.post("/", ctx -> pages.submit(ctx, TEMPLATE, model(ctx), () -> create(ctx)));
    routes.post("/seats/{seat}/switch", this::switchSeat);
  }

  /** The asker's account, if it may start another campaign. */
  public static Account starter(Context ctx, Seats seats) {
    var account = AuthFilter.referee(ctx);
    long kept = seats.heldBy(AuthFilter.signIn(ctx)).stream().filter(Seat::isOwner).count();
    if (kept >= MOST_CAMPAIGNS && !account.admin()) {
      throw new Problem(409, "An account can run {} campaigns. Delete one first.", MOST_CAMPAIGNS);
    }
    return account;
  }

  private String create(Context ctx) {
    var account = starter(ctx, seats);
    var ruleset =
        ruleset(Pages.field(ctx, "ruleset")).orElseThrow(() -> new Problem(400, "Pick a ruleset."));
    var seat =
        directory.create(
            Pages.field(ctx, "name"), ruleset.id(), account.name(), Holder.of(account));
    return seat.path();
  }

  private void switchSeat(Context ctx) {
    var signIn = AuthFilter.signIn(ctx);
    Seat seat =
        seats.heldBy(signIn).stream()
            .filter(it -> it.id().equals(ctx.pathParam("seat")))
            .findFirst()
            .orElseThrow(() -> new Problem(403, "That seat is not yours."));
    seats.choose(seat, signIn);
    ctx.redirect(seat.path(), HttpStatus.SEE_OTHER);
  }

  private Map<String, Object> model(Context ctx) {
    var signIn = AuthFilter.signIn(ctx);
    return Map.of(
        "rows",
        rows(signIn),
        "guestSeats",
        sessions.guestSeats(ctx),
        "deleted",
        deletedCampaigns.of(signIn.accountId()),
        "rulesets",
        rulesets,
        "chosen",
        ruleset(Pages.field(ctx, "ruleset")).orElse(rulesets.get(0)),
        "name",
        Pages.field(ctx, "name"));
  }

  private List<Row> rows(SignIn signIn) {
    return seats.heldBy(signIn).stream()
        .map(Seat::campaignId)
        .distinct()
        .map(id -> seats.seating(id).allHeldBy(signIn).toList())
        .filter(held -> !held.isEmpty())
        .map(held -> row(held.get(0), held.subList(1, held.size()), signIn))
        .toList();
  }

  private Row row(Seat seat, List<Seat> others, SignIn signIn) {
    var campaign = directory.get(seat.campaignId());
    return new Row(
        seat,
        campaign.name(),
        campaign.rulesetAmong(rulesets),
        seats.isKeptBy(seat, signIn),
        others);
  }

  private Optional<Ruleset> ruleset(String id) {
    return Ruleset.among(rulesets, id);
  }
}
