package rushlight.campaign;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import rushlight.game.Entry;
import rushlight.game.Log;
import rushlight.rules.Refusal;
import rushlight.rules.State;
import rushlight.storage.Database;
import rushlight.storage.Slices;
import rushlight.web.Problem;

/**
 * Stores a game from elsewhere as a new campaign, in many short writes. Until the last of them it
 * counts as deleted long ago, so nobody can reach it, and the {@link Bin} clears up after a crash.
 */
public final class Transplant implements AutoCloseable {
  private final Database database;
  private final Bin bin;
  private final String campaignId;
  private final Slices entries;
  private final Slices gists;
  private final List<Seating.Place> places = new ArrayList<>();
  private final List<Entry> stretch = new ArrayList<>();
  private long stateSize;
  private long logSize;
  private long lastNumber;

  public Transplant(Lobby lobby, String typedName, String ruleset) {
    bin = lobby.bin();
    database = bin.database();
    campaignId = lobby.directory().createUnreachable(typedName, ruleset);
    entries = new Slices(database, GameStore.ADD_ENTRY);
    gists = new Slices(database, Gists.ADD);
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
    var things = new Slices(database, GameStore.ADD_THING);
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

  /** Adds the entry that is made with the log's next number. */
  public void entry(LongFunction<Entry> numbered) {
    Entry entry = numbered.apply(++lastNumber);
    String json = GameJson.of(entry);
    logSize += json.length();
    Refusal.unless(
        logSize <= Growth.MOST_IMPORTED.log(), "A campaign's log can be 500 MB at most.");
    entries.add(json, entry.id(), campaignId, entry.number());
    stretch.add(entry);
    if (Gists.endsAStretch(entry)) {
      new Gists(database, campaignId).row(new Log(stretch), entry).ifPresent(gists::add);
      stretch.clear();
    }
  }

  /** Counts it all towards the campaign's limits, and lets its referee in. */
  public void finish() {
    entries.finish();
    gists.finish();
    database.write(
        handle -> {
          String reveal =
              "update campaign set deleted_at = null, revision = 1, state_size = ?, log_size = ? where id = ? and revision = 0";
          if (handle.execute(reveal, stateSize, logSize, campaignId) == 0) {
            throw new Problem(503, "The import took too long, so nothing was kept. Try again.");
          }

          return Invites.renew(handle, campaignId, bin.clock());
        });
  }

  /** Removes it again, unless it was finished. */
  @Override
  public void close() {
    bin.erase(campaignId);
  }
}
