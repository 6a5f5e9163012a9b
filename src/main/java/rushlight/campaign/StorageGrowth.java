package rushlight.campaign;

import java.util.List;
import org.jdbi.v3.core.Handle;
import rushlight.engine.api.Refusal;
import rushlight.engine.run.Entry;
import rushlight.engine.run.Game;
import rushlight.engine.text.LogText;
import rushlight.text.Message;

/** How many characters a save adds to a campaign, whose things fill memory and its log the disk. */
public record StorageGrowth(long state, long log) {
  static final long MOST_STATE = 10_000_000;
  static final long MOST_LOG = 500_000_000;

  /** An import may pass the limits a little, since its ids and numbers can come out longer. */
  public static final StorageGrowth MOST_IMPORTED =
      new StorageGrowth(MOST_STATE * 11 / 10, MOST_LOG * 11 / 10);

  /** Rules stop making things at 10,000, but an undo brings back those that were removed. */
  public static final int MOST_THINGS = 11_000;

  public static final int MOST_TEXT_IN_AN_ENTRY = 100_000;

  private static final long MB = 1_000_000;

  /** Refuses what would make a campaign that could not be drawn, or imported again. */
  static void check(Game before, Game after) {
    Refusal.unless(
        after.state().size() <= Math.max(before.state().size(), MOST_THINGS),
        "That would bring back more things than a campaign can hold. Remove some first.");
    for (Entry entry : after.log().since(before.log())) {
      Refusal.unless(
          entry.number() < before.log().nextNumber()
              || textOf(entry.lines()) <= MOST_TEXT_IN_AN_ENTRY,
          "That would write more than 100,000 characters to the log at once.");
    }
  }

  /** How many characters these lines have, besides their dice. */
  public static int textOf(List<LogText> lines) {
    return lines.stream()
        .flatMap(line -> line.message().flattened())
        .mapToInt(span -> span.isDie() ? 0 : span.text().length())
        .sum();
  }

  /** Raises the revision and the sizes in one statement. False if someone else wrote first. */
  boolean claim(Handle handle, String campaignId, long revision) {
    String raise =
        "update campaign set revision = revision + 1, state_size = state_size + ?, log_size = log_size + ?"
            + " where id = ? and revision = ? and state_size <= ? and log_size <= ?";
    if (handle.execute(
            raise,
            state,
            log,
            campaignId,
            revision,
            mostBefore(state, MOST_STATE),
            mostBefore(log, MOST_LOG))
        == 1) {
      return true;
    }
    handle
        .select(
            "select state_size, log_size from campaign where id = ? and revision = ?",
            campaignId,
            revision)
        .map(
            (row, statement) ->
                new StorageGrowth(row.getLong("state_size"), row.getLong("log_size")))
        .findOne()
        .ifPresent(this::refuse);
    return false;
  }

  /** What has not grown is never refused, however large it is. */
  private static long mostBefore(long growth, long most) {
    return growth > 0 ? most - growth : Long.MAX_VALUE;
  }

  private void refuse(StorageGrowth soFar) {
    throw new Refusal(
        soFar.log > mostBefore(log, MOST_LOG)
            ? Message.of(
                "This campaign's log has reached its limit of {} MB. Carry on in a new campaign.",
                MOST_LOG / MB)
            : Message.of(
                "This campaign's sheets and notes have reached their limit of {} MB. Remove something to make room.",
                MOST_STATE / MB));
  }
}
