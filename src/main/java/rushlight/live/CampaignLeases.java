package rushlight.live;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Counts the requests under way for each campaign. The first to need the campaign reserves its
 * memory, and the last to end frees it. Thread-safe.
 */
final class CampaignLeases {
  private final Map<String, Lease> byCampaign = new ConcurrentHashMap<>();

  /** Shared by one campaign's requests. Each closes it once. */
  final class Lease implements AutoCloseable {
    private final String campaignId;
    private int requests;
    private volatile @Nullable LiveCampaign live;

    private Lease(String campaignId) {
      this.campaignId = campaignId;
    }

    /** {@code hold} is called once, and reserves the campaign's memory. */
    synchronized LiveCampaign live(Supplier<LiveCampaign> hold) {
      LiveCampaign held = live == null ? hold.get() : live;
      live = held;
      return held;
    }

    @Override
    public void close() {
      byCampaign.computeIfPresent(campaignId, (same, lease) -> --requests > 0 ? this : end());
    }

    private @Nullable Lease end() {
      if (live != null) {
        live.share().release();
      }
      live = null;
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
