package rushlight.testing;

import io.javalin.config.RoutesConfig;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import rushlight.lobby.Seat;

/** The start of many tests: a referee, Morwen, with one campaign and one guest player, Ash. */
public abstract class SeatedTable {
  @AutoClose protected Server server;
  protected Visitor referee;
  protected Visitor player;

  /** The campaign page's path. */
  protected String campaign;

  /** Routes to serve beside the product's own. */
  protected void addRoutes(RoutesConfig routes) {}

  protected Map<String, String> settings() {
    return Map.of();
  }

  @BeforeEach
  protected void seatTheTable(@TempDir Path folder) {
    server = new Server(folder, settings(), this::addRoutes);
    referee = server.admin();
    campaign = server.campaign(referee, "The Sunken Abbey");
    player = server.player(referee, campaign, "Ash");
  }

  protected String campaignId() {
    return campaign.substring("/c/".length());
  }

  protected List<Seat> seats() {
    return server.app().lobby().seats().of(campaignId());
  }

  protected Reply command(Visitor by, String action, String... fields) {
    return by.play(campaign, action, fields);
  }

  protected boolean isSeated(Visitor visitor) {
    return visitor.get(campaign + "/device").status() == 200;
  }
}
