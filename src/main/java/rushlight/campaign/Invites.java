package rushlight.campaign;

import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import rushlight.storage.Database;
import rushlight.web.Tokens;

/** Each campaign's one link, which seats anyone who has it until it expires or is reset. */
public record Invites(Database database, InstantSource clock) {
  static final Duration LIFETIME = Duration.ofDays(30);

  /** The link's path, unless it has expired. */
  public Optional<String> path(String campaignId) {
    return find("select token from invite where campaign_id = ? and expires_at > ?", campaignId)
        .map(token -> "/join/" + token);
  }

  Optional<String> campaignOf(String token) {
    return find("select campaign_id from invite where token = ? and expires_at > ?", token);
  }

  void reset(String campaignId) {
    database.write(handle -> renew(handle, campaignId, clock));
  }

  static int renew(Handle handle, String campaignId, InstantSource clock) {
    handle.execute("delete from invite where campaign_id = ?", campaignId);
    return handle.execute(
        "insert into invite (campaign_id, token, expires_at) values (?, ?, ?)",
        campaignId,
        Tokens.secret(),
        clock.millis() + LIFETIME.toMillis());
  }

  private Optional<String> find(String query, String key) {
    return database.read(
        handle -> handle.select(query, key, clock.millis()).mapTo(String.class).findOne());
  }
}
