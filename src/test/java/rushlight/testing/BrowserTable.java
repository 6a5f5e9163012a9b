package rushlight.testing;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The start of a browser test: a referee at a laptop, and players who join on their phones. */
public abstract class BrowserTable {
  protected final Browsers browsers = new Browsers();
  protected Server server;
  protected Browser referee;

  /** The referee's sign-in, for setting a scene over HTTP. */
  protected Visitor backstage;

  /** The campaign page's path. */
  protected String campaign;

  private final String ruleset;

  protected BrowserTable(String ruleset) {
    this.ruleset = ruleset;
  }

  @BeforeEach
  protected void openTheTable(@TempDir Path folder) {
    server = new Server(folder);
    backstage = server.admin();
    campaign = backstage.post("/", "name", "The Sunken Abbey", "ruleset", ruleset).location();
    referee = sit("Morwen", backstage, Device.LAPTOP);
  }

  @AfterEach
  protected void leaveTheTable() {
    try {
      browsers.close();
    } finally {
      server.close();
    }
  }

  /** Seats a player, with no character yet, at a phone. */
  protected Browser player(String name) {
    return sit(name, server.player(backstage, campaign, name), Device.PHONE);
  }

  protected List<Browser> players(String... names) {
    return Stream.of(names).map(this::player).toList();
  }

  /** Opens the campaign page with someone's sign-in. */
  protected Browser sit(String name, Visitor visitor, Device device) {
    String url = server.url();
    return browsers.open(name, device).as(visitor, url).visit(url + campaign).live();
  }

  /** Does something whose dice fall like this, and fails if any is left over. */
  protected void rolling(Runnable action, int... faces) {
    server.dice().fall(faces);
    action.run();
    server.dice().assertAllUsed();
  }
}
