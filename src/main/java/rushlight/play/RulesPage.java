package rushlight.play;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;
import java.util.Map;
import rushlight.campaign.Directory;
import rushlight.campaign.Seat;
import rushlight.campaign.SeatGuard;
import rushlight.data.HouseRulesFile;
import rushlight.rules.Ruleset;
import rushlight.rules.Scene;
import rushlight.rules.mix.HouseRules;
import rushlight.view.Rulebook;
import rushlight.view.RulebookView;
import rushlight.web.Download;
import rushlight.web.Pages;
import rushlight.web.Routes;

/** The table's rulebook, and its house rules as a file. Both are for every seat. */
public record RulesPage(Tables tables, Directory directory, List<Ruleset> rulesets, Pages pages)
    implements Routes {
  @Override
  public void addTo(RoutesConfig routes) {
    routes.get("/c/{campaign}/rules", this::show);
    routes.get("/c/{campaign}/house-rules.json", this::export);
  }

  private void show(Context ctx) {
    Seat seat = SeatGuard.seat(ctx);
    Directory.Listing campaign = directory.get(seat.campaignId());
    Ruleset ruleset = Ruleset.among(rulesets, campaign.ruleset()).orElseThrow();
    RulebookView book = Rulebook.of(tables.of(seat).game().scene(), ruleset);
    pages.show(
        ctx,
        "campaign/rules",
        Map.of("campaign", campaign, "book", book, "referee", seat.isReferee()));
  }

  private void export(Context ctx) {
    Scene scene = tables.of(SeatGuard.seat(ctx)).game().scene();
    HouseRules rules = scene.ask(new HouseRules.InForce(scene)).value();
    Download.json(rules.name().isEmpty() ? "house rules" : rules.name())
        .begin(ctx)
        .result(HouseRulesFile.write(rules));
  }
}
