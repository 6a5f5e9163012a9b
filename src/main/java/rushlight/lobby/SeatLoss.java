package rushlight.lobby;

import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import rushlight.account.SignIn;
import rushlight.web.Problem;

/** Why a device has no seat at a table. Only one that had a seat there learns more than NONE. */
enum SeatLoss {
  NONE,
  DELETED,
  MOVED,
  REMOVED,
  SIGNED_OUT;

  static SeatLoss of(Handle handle, String campaignId, SignIn device) {
    if (satAtDeleted(handle, campaignId, device)) {
      return DELETED;
    }
    return handle
        .select(
            "select reason from seat_loss where campaign_id = ? and sign_in_id = ?",
            campaignId,
            device.id())
        .mapTo(String.class)
        .findOne()
        .map(SeatLoss::valueOf)
        .orElse(NONE);
  }

  Problem problem() {
    return switch (this) {
      case NONE ->
          new Problem(403, "This device has no seat at that table. Ask its referee for a link.");
      case DELETED ->
          new Problem(
              403,
              "This campaign has been deleted. Its referee or the server's admin can bring it back within {} days of that, with your seat as it was.",
              DeletedCampaigns.KEPT.toDays());
      case MOVED ->
          new Problem(
              403,
              "Your seat has moved to another device, which opened a link to it. To get it back, ask the referee for a new link.");
      case REMOVED ->
          new Problem(
              403,
              "Your seat at this table was removed. To play again, ask the referee for a new invite.");
      case SIGNED_OUT ->
          new Problem(
              403,
              "This device was signed out of its seat. To get back in, open a new link from another of your devices or from the referee.");
    };
  }

  /** Keeps this as the answer for each of a holder's devices. */
  void record(Handle handle, String campaignId, Holder holder) {
    var signedIn =
        handle
            .select("select id from sign_in where account_id = ?", holder.accountId())
            .mapTo(String.class)
            .list();
    Stream.concat(signedIn.stream(), holder.deviceIds().stream())
        .forEach(deviceId -> record(handle, campaignId, deviceId));
  }

  void record(Handle handle, String campaignId, String deviceId) {
    handle.execute(
        "delete from seat_loss where campaign_id = ? and sign_in_id = ?", campaignId, deviceId);
    handle.execute(
        "insert into seat_loss (campaign_id, sign_in_id, reason) values (?, ?, ?)",
        campaignId,
        deviceId,
        name());
  }

  private static boolean satAtDeleted(Handle handle, String campaignId, SignIn device) {
    return handle
        .select(
            """
            select exists (
              select 1 from campaign c join seat s on s.campaign_id = c.id
              left join seat_device d on d.seat_id = s.id
              where c.id = ? and c.deleted_at > ? and (s.account_id = ? or d.sign_in_id = ?))
            """,
            campaignId,
            DeletedCampaigns.LONG_AGO,
            device.accountId(),
            device.id())
        .mapTo(boolean.class)
        .one();
  }
}
