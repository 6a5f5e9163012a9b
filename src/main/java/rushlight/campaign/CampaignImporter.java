package rushlight.campaign;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import rushlight.engine.api.Refusal;
import rushlight.engine.run.Entry;
import rushlight.engine.run.Log;
import rushlight.engine.state.State;
import rushlight.lobby.DeletedCampaigns;
import rushlight.lobby.Holder;
import rushlight.lobby.Invites;
import rushlight.lobby.Lobby;
import rushlight.lobby.Role;
import rushlight.lobby.Seat;
import rushlight.lobby.Seating;
import rushlight.storage.BatchedWrites;
import rushlight.storage.Database;
import rushlight.web.Problem;

/**
 * Stores a game from elsewhere as a new campaign, in many short writes. Until the last of them it
 * counts as deleted long ago, so nobody can reach it, and the {@link DeletedCampaigns} clears up
 * after a crash.
 */
public final class CampaignImporter implements AutoCloseable {
  private final Database database;
  private final DeletedCampaigns deletedCampaigns;
  private final String campaignId;
  private final BatchedWrites entries;
  private final BatchedWrites searchIndex;
  private final List<Seating.Place> places = new ArrayList<>();
  private final List<Entry> block = new ArrayList<>();
  private long stateSize;
  private long logSize;
  private long lastNumber;

  public CampaignImporter(Lobby lobby, String typedName, String ruleset) {
    deletedCampaigns = lobby.deletedCampaigns();
    database = deletedCampaigns.database();
    campaignId = lobby.directory().createUnreachable(typedName, ruleset);
    entries = new BatchedWrites(database, GameStore.ADD_ENTRY);
    searchIndex = new BatchedWrites(database, LogSearchIndex.ADD);
  }

  public String campaignId() {
    return campaignId;
  }

  public Seat seat(String name, Role role, Holder holder) {
    var seating = new Seating(campaignId, places);
    Seat seat = database.write(handle -> seating.add(handle, name, role, holder));
    places.add(new Seating.Place(seat, holder));
    return seat;
  }

  public void things(State state) {
    var things = new BatchedWrites(database, GameStore.ADD_THING);
    state
        .things()
        .forEach(
            (id, values) -> {
              String json = GameJson.of(values);
              stateSize += json.length();
              things.add(json, campaignId, id);
            });
    things.finish();
  }

  /** Adds an entry, which is built from the next number in the log. */
  public void entry(LongFunction<Entry> numbered) {
    Entry entry = numbered.apply(++lastNumber);
    String json = GameJson.of(entry);
    logSize += json.length();
    Refusal.unless(
        logSize <= StorageGrowth.MOST_IMPORTED.log(), "A campaign's log can be 500 MB at most.");
    entries.add(json, entry.id(), campaignId, entry.number());
    block.add(entry);
    if (LogSearchIndex.endsABlock(entry)) {
      new LogSearchIndex(database, campaignId)
          .row(new Log(block), entry)
          .ifPresent(searchIndex::add);
      block.clear();
    }
  }

  /** Counts it all towards the campaign's limits, and lets its referee in. */
  public void finish() {
    entries.finish();
    searchIndex.finish();
    database.write(
        handle -> {
          String reveal =
              "update campaign set deleted_at = null, revision = 1, state_size = ?, log_size = ? where id = ? and revision = 0";
          if (handle.execute(reveal, stateSize, logSize, campaignId) == 0) {
            throw new Problem(503, "The import took too long, so nothing was kept. Try again.");
          }

          return Invites.renew(handle, campaignId, deletedCampaigns.clock());
        });
  }

  /** Removes it again, unless it was finished. */
  @Override
  public void close() {
    deletedCampaigns.erase(campaignId);
  }
}
