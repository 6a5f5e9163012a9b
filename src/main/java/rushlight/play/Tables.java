package rushlight.play;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.github.benmanes.caffeine.cache.Scheduler;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import rushlight.campaign.Campaign;
import rushlight.campaign.Directory;
import rushlight.campaign.Lobby;
import rushlight.campaign.Seat;
import rushlight.campaign.Share;
import rushlight.game.Chance;
import rushlight.game.Game;
import rushlight.rules.Rules;
import rushlight.rules.Ruleset;
import rushlight.storage.Database;
import rushlight.view.Region;
import rushlight.web.Templates;

/** The campaigns that are in memory: those with a page open, or used in the last minute. */
public final class Tables {
  private static final long MOST_BYTES_UNWATCHED = 24_000_000;

  private final Database database;
  private final Lobby lobby;
  private final Chance chance;
  private final InstantSource clock;
  private final Renderer renderer;
  private final Capacity capacity = new Capacity(Runtime.getRuntime().maxMemory());
  private final List<Ruleset> rulesets;
  private final Map<Ruleset, Rules> rules = new ConcurrentHashMap<>();

  /** A table lives while anything holds it, such as a socket, so there are never two of one. */
  private final LoadingCache<String, Table> alive =
      Caffeine.newBuilder().weakValues().build(this::load);

  private final LoadingCache<String, Table> recent =
      Caffeine.newBuilder()
          .maximumWeight(MOST_BYTES_UNWATCHED)
          .<String, Table>weigher((id, table) -> Math.toIntExact(table.audience().bytes()))
          .expireAfterAccess(Duration.ofMinutes(1))
          .scheduler(Scheduler.systemScheduler())
          .build(alive::get);

  public Tables(
      Database database,
      Lobby lobby,
      List<Ruleset> rulesets,
      Chance chance,
      InstantSource clock,
      Templates templates) {
    this.clock = clock;
    this.database = database;
    this.lobby = lobby;
    this.rulesets = rulesets;
    this.chance = chance;
    this.renderer = new Renderer(templates);
    lobby
        .seats()
        .onChange(
            id ->
                Optional.ofNullable(alive.getIfPresent(id))
                    .ifPresent(table -> table.audience().lobbyChanged(lobby.directory())));
  }

  public Table of(Seat seat) {
    return recent.get(seat.campaignId());
  }

  public Rules rules(Ruleset ruleset) {
    return rules.computeIfAbsent(ruleset, it -> Game.rulesOf(it.parts().get()));
  }

  /** A region that is no part of a live page. */
  String html(Seat seat, Region region) {
    return renderer.html(Renderer.Reader.at(seat, ""), region);
  }

  private Table load(String id) {
    Directory.Listing listing = lobby.directory().get(id);
    Ruleset ruleset = Ruleset.among(rulesets, listing.ruleset()).orElseThrow();
    // Putting a table back in the cache has it weighed again.
    Capacity.Share share =
        capacity
        .new Share(
            lobby.directory().keeperOf(id),
            () -> recent.asMap().computeIfPresent(id, (same, table) -> table));
    Campaign campaign = new Campaign(database, id, rules(ruleset), chance, clock, share::grow);
    return new Table(
        campaign, new Audience(campaign, listing, ruleset.name(), lobby.seats(), renderer, share));
  }
}
