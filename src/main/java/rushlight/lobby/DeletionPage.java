package rushlight.lobby;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.Map;
import rushlight.account.AuthFilter;
import rushlight.web.Pages;
import rushlight.web.Problem;
import rushlight.web.Routes;

/** A referee deletes their own campaign, or brings it back. */
public record DeletionPage(
    CampaignDirectory directory, Seats seats, DeletedCampaigns deletedCampaigns, Pages pages)
    implements Routes {
  @Override
  public void addTo(RoutesConfig routes) {
    routes.get(
        "/c/{campaign}/delete", ctx -> ask(ctx, pages, directory.get(ownCampaign(ctx)), "/"));
    routes.post("/c/{campaign}/delete", this::delete);
    routes.post("/deleted/{campaign}/bring-back", this::bringBack);
  }

  /** Asks whether to delete a campaign. The answer is posted to the same address. */
  public static void ask(
      Context ctx, Pages pages, CampaignDirectory.Listing campaign, String back) {
    pages.show(
        ctx,
        "campaign/delete",
        Map.of("campaign", campaign, "days", DeletedCampaigns.KEPT.toDays(), "back", back));
  }

  private void delete(Context ctx) {
    deletedCampaigns.delete(ownCampaign(ctx));
    ctx.redirect("/", HttpStatus.SEE_OTHER);
  }

  private void bringBack(Context ctx) {
    String id = ctx.pathParam("campaign");
    if (deletedCampaigns.of(AuthFilter.signIn(ctx).accountId()).stream()
        .noneMatch(it -> it.id().equals(id))) {
      throw DeletedCampaigns.gone();
    }
    deletedCampaigns.bringBack(id);
    ctx.redirect("/", HttpStatus.SEE_OTHER);
  }

  /** A device that was only lent the referee's seat could not bring the campaign back. */
  private String ownCampaign(Context ctx) {
    Seat seat = SeatGuard.owner(ctx);
    if (!seats.isKeptBy(seat, AuthFilter.signIn(ctx))) {
      throw new Problem(403, "Sign in to the referee's account to delete this campaign.");
    }
    return seat.campaignId();
  }
}
