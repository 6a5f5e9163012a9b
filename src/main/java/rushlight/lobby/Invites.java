package rushlight.lobby;

import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import rushlight.storage.Database;
import rushlight.web.Problem;
import rushlight.web.Tokens;

/** Each campaign's one link, which seats anyone who has it until it expires or is reset. */
public record Invites(Database database, InstantSource clock) {
  static final Duration LIFETIME = Duration.ofDays(30);

  /** The link's path, unless it has expired. */
  public Optional<String> path(String campaignId) {
    String query = "select token from invite where campaign_id = ? and expires_at > ?";
    return database.read(handle -> find(handle, query, campaignId)).map(token -> "/join/" + token);
  }

  /** The id of the campaign that a token leads to. One that is dead is refused. */
  String campaignOf(Handle handle, String token) {
    return find(handle, "select campaign_id from invite where token = ? and expires_at > ?", token)
        .orElseThrow(
            () ->
                new Problem(
                    410, "This invite has expired or been reset. Ask the referee for a new one."));
  }

  void reset(String campaignId) {
    database.write(handle -> renew(handle, campaignId, clock));
  }

  public static int renew(Handle handle, String campaignId, InstantSource clock) {
    handle.execute("delete from invite where campaign_id = ?", campaignId);
    return handle.execute(
        "insert into invite (campaign_id, token, expires_at) values (?, ?, ?)",
        campaignId,
        Tokens.secret(),
        clock.millis() + LIFETIME.toMillis());
  }

  private Optional<String> find(Handle handle, String query, String key) {
    return handle.select(query, key, clock.millis()).mapTo(String.class).findOne();
  }
}
