package rushlight.live;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rushlight.lobby.CampaignDirectory;
import rushlight.web.Problem;

/** Polls a shared database for other servers' writes, and pushes them to the open pages. */
public final class RevisionPoller implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(RevisionPoller.class);
  private static final long MILLIS_BETWEEN_POLLS = 500;

  private final ScheduledExecutorService thread =
      Executors.newSingleThreadScheduledExecutor(work -> new Thread(work, "other-servers"));
  private final LiveCampaigns campaigns;
  private final CampaignDirectory directory;
  private final SharedPresence presence;

  private record Stored(String id, String name, long revision) {}

  @SuppressWarnings("FutureReturnValueIgnored") // Each failure is logged.
  public RevisionPoller(LiveCampaigns campaigns, CampaignDirectory directory) {
    presence = new SharedPresence(directory.database(), directory.clock());
    this.campaigns = campaigns;
    this.directory = directory;
    if (directory.database().isShared()) {
      thread.scheduleWithFixedDelay(
          () -> attempt(this::poll),
          MILLIS_BETWEEN_POLLS,
          MILLIS_BETWEEN_POLLS,
          TimeUnit.MILLISECONDS);
    }
  }

  private void poll() {
    Map<String, LiveCampaign> withOpenPages = campaigns.withOpenPages();
    if (!withOpenPages.isEmpty()) {
      Map<String, Set<String>> elsewhere = presence.elsewhere();
      withOpenPages.forEach(
          (id, live) -> live.openPages().onlineElsewhere(elsewhere.getOrDefault(id, Set.of())));
      for (Stored stored : read(withOpenPages.keySet().toArray(String[]::new))) {
        attempt(() -> follow(requireNonNull(withOpenPages.get(stored.id)), stored));
      }
    }
    Map<String, Set<String>> here = new HashMap<>();
    withOpenPages.forEach((id, live) -> here.put(id, live.openPages().onlineHere()));
    presence.publish(here);
  }

  private List<Stored> read(String[] ids) {
    return directory
        .database()
        .read(
            handle ->
                handle
                    .createQuery("select id, name, revision from campaign where id = any(:ids)")
                    .bind("ids", ids)
                    .map(
                        (row, statement) ->
                            new Stored(row.getString(1), row.getString(2), row.getLong(3)))
                    .list());
  }

  private void follow(LiveCampaign live, Stored stored) {
    if (live.openPages().isLobbyStale(stored.name)) {
      live.openPages().lobbyChanged(directory);
    }
    if (stored.revision > live.revision()) {
      live.catchUp();
    }
  }

  private static void attempt(Runnable work) {
    try {
      work.run();
    } catch (Problem outOfReach) {
      LOG.debug("The database is out of reach", outOfReach);
    } catch (RuntimeException e) {
      LOG.error("Cannot follow another server's writes", e);
    }
  }

  @Override
  public void close() {
    thread.shutdown();
  }
}
