package rushlight.campaign;

import java.util.function.LongFunction;
import java.util.function.UnaryOperator;
import org.jdbi.v3.core.Handle;
import rushlight.game.Entry;
import rushlight.rules.State;

/** Stores a game from elsewhere in a new campaign, within the transaction that makes that. */
public final class Transplant {
  private final Handle handle;
  private final String campaignId;
  private long stateSize;
  private long logSize;
  private long entries;

  Transplant(Handle handle, String campaignId) {
    this.handle = handle;
    this.campaignId = campaignId;
  }

  public Handle handle() {
    return handle;
  }

  /** Adds a seat that waits for the referee's link. */
  public Seat seat(String name, Role role) {
    return Seating.load(handle, campaignId).add(handle, name, role, Holder.NOBODY);
  }

  /** {@code edit} is applied to the stored text. */
  public void things(State state, UnaryOperator<String> edit) {
    state
        .things()
        .forEach(
            (id, values) -> {
              String json = edit.apply(GameJson.of(values));
              stateSize += json.length();
              handle.execute(GameStore.ADD_THING, json, campaignId, id);
            });
  }

  /** Adds the entry that is made with the log's next number. */
  public void entry(LongFunction<Entry> numbered, UnaryOperator<String> edit) {
    Entry entry = numbered.apply(++entries);
    String json = edit.apply(GameJson.of(entry));
    logSize += json.length();
    handle.execute(GameStore.ADD_ENTRY, json, entry.id(), campaignId, entry.number());
  }

  /** Counts it all towards the campaign's limits. */
  void finish() {
    if (stateSize + logSize > 0) {
      new Growth(stateSize, logSize).claim(handle, campaignId, 0);
    }
  }
}
