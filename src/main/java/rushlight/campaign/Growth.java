package rushlight.campaign;

import org.jdbi.v3.core.Handle;
import rushlight.rules.Refusal;

/** How many characters a save adds to a campaign, whose things fill memory and its log the disk. */
record Growth(long state, long log) {
  static final long MOST_STATE = 10_000_000;
  static final long MOST_LOG = 500_000_000;
  private static final long MB = 1_000_000;

  /** Raises the revision and the sizes in one statement. False if someone else wrote first. */
  boolean claim(Handle handle, String campaignId, long revision) {
    String raise =
        "update campaign set revision = revision + 1, state_size = state_size + ?, log_size = log_size + ?"
            + " where id = ? and revision = ? and state_size <= ? and log_size <= ?";
    if (handle.execute(raise, state, log, campaignId, revision, MOST_STATE - state, MOST_LOG - log)
        == 1) {
      return true;
    }
    handle
        .select(
            "select state_size, log_size from campaign where id = ? and revision = ?",
            campaignId,
            revision)
        .map((row, statement) -> new Growth(row.getLong("state_size"), row.getLong("log_size")))
        .findOne()
        .ifPresent(this::refuse);
    return false;
  }

  private void refuse(Growth soFar) {
    throw new Refusal(
        soFar.log + log > MOST_LOG
            ? "This campaign's log has reached its limit of %d MB. Carry on in a new campaign."
                .formatted(MOST_LOG / MB)
            : "This campaign's sheets and notes have reached their limit of %d MB. Remove something to make room."
                .formatted(MOST_STATE / MB));
  }
}
