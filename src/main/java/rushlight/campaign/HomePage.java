package rushlight.campaign;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rushlight.account.Account;
import rushlight.account.Gate;
import rushlight.account.SignIn;
import rushlight.rules.Ruleset;
import rushlight.web.Pages;
import rushlight.web.Problem;
import rushlight.web.Routes;

/** The asker's tables, and the form that starts a campaign. */
public record HomePage(
    Directory directory, Seats seats, Bin bin, List<Ruleset> rulesets, Pages pages)
    implements Routes {
  private static final int MOST_CAMPAIGNS = 100;
  private static final String TEMPLATE = "campaign/home";

  /** One line of the list. */
  public record Row(Seat seat, String campaign, String ruleset, boolean deletable) {}

  @Override
  public void addTo(RoutesConfig routes) {
    routes.get("/", ctx -> pages.show(ctx, TEMPLATE, model(ctx)));
    routes.post("/", ctx -> pages.submit(ctx, TEMPLATE, model(ctx), () -> create(ctx)));
  }

  /** The asker's account, if it may start another campaign. */
  public static Account starter(Context ctx, Seats seats) {
    var account = Gate.referee(ctx);
    long kept = seats.heldBy(Gate.signIn(ctx)).stream().filter(Seat::isOwner).count();
    if (kept >= MOST_CAMPAIGNS && !account.admin()) {
      throw new Problem(
          409, "An account can run " + MOST_CAMPAIGNS + " campaigns. Delete one first.");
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

  private Map<String, Object> model(Context ctx) {
    var signIn = Gate.signIn(ctx);
    return Map.of(
        "rows",
        seats.heldBy(signIn).stream().map(seat -> row(seat, signIn)).toList(),
        "deleted",
        bin.of(signIn.accountId()),
        "rulesets",
        rulesets,
        "chosen",
        ruleset(Pages.field(ctx, "ruleset")).orElse(rulesets.get(0)),
        "name",
        Pages.field(ctx, "name"));
  }

  private Row row(Seat seat, SignIn signIn) {
    var campaign = directory.get(seat.campaignId());
    return new Row(
        seat, campaign.name(), campaign.rulesetAmong(rulesets), seats.isKeptBy(seat, signIn));
  }

  private Optional<Ruleset> ruleset(String id) {
    return Ruleset.among(rulesets, id);
  }
}
