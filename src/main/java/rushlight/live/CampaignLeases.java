package rushlight.live;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Which campaigns have requests under way. The first of those to need the table takes room for it,
 * and the last to end gives it back. Thread-safe.
 */
final class CampaignLeases {
  private final Map<String, Lease> byCampaign = new ConcurrentHashMap<>();

  /** Shared by one campaign's requests. Each closes it once. */
  final class Lease implements AutoCloseable {
    private final String campaignId;
    private int requests;
    private volatile @Nullable LiveCampaign table;

    private Lease(String campaignId) {
      this.campaignId = campaignId;
    }

    /** {@code hold} is called once, and takes room in the table's share. */
    synchronized LiveCampaign table(Supplier<LiveCampaign> hold) {
      LiveCampaign held = table == null ? hold.get() : table;
      table = held;
      return held;
    }

    @Override
    public void close() {
      byCampaign.computeIfPresent(campaignId, (same, lease) -> --requests > 0 ? this : end());
    }

    private @Nullable Lease end() {
      if (table != null) {
        table.share().release();
      }
      table = null;
      return null;
    }
  }

  Lease open(String campaignId) {
    return byCampaign.compute(
        campaignId,
        (same, open) -> {
          Lease lease = open == null ? new Lease(campaignId) : open;
          lease.requests++;
          return lease;
        });
  }
}
