package rushlight.live;

import java.time.Duration;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import rushlight.storage.Database;
import rushlight.web.Tokens;

/** Lets servers that share a database see which seats are online on the others. Not thread-safe. */
final class SharedPresence {
  /** How long the seats of a server that has stopped still count as online. */
  private static final Duration LIFETIME = Duration.ofSeconds(30);

  private static final Duration RENEWED_AFTER = LIFETIME.dividedBy(3);

  private final String serverId = Tokens.id();
  private final Database database;
  private final InstantSource clock;
  private Map<String, Set<String>> published = Map.of();
  private long publishedAt;

  SharedPresence(Database database, InstantSource clock) {
    this.database = database;
    this.clock = clock;
  }

  /** Stores the ids of the seats that are online here, keyed by campaign id. */
  void publish(Map<String, Set<String>> online) {
    long now = clock.millis();
    boolean due = !online.isEmpty() && now - publishedAt >= RENEWED_AFTER.toMillis();
    if (due || !online.equals(published)) {
      database.write(handle -> store(handle, online, now));
      published = online;
      publishedAt = now;
    }
  }

  /** The ids of the seats that are online on any other server, keyed by campaign id. */
  Map<String, Set<String>> elsewhere() {
    Map<String, Set<String>> online = new HashMap<>();
    database
        .read(
            handle ->
                handle
                    .select(
                        "select campaign_id, seat_ids from presence where server_id <> ? and expires_at > ?",
                        serverId,
                        clock.millis())
                    .map((row, statement) -> Map.entry(row.getString(1), row.getString(2)))
                    .list())
        .forEach(
            row ->
                online
                    .computeIfAbsent(row.getKey(), campaign -> new HashSet<>())
                    .addAll(List.of(row.getValue().split(" "))));
    return online;
  }

  private int store(Handle handle, Map<String, Set<String>> online, long now) {
    handle.execute("delete from presence where server_id = ? or expires_at <= ?", serverId, now);
    var rows = handle.prepareBatch("insert into presence values (?, ?, ?, ?)");
    online.forEach(
        (campaign, seats) ->
            rows.add(serverId, campaign, String.join(" ", seats), now + LIFETIME.toMillis()));
    return rows.execute().length;
  }
}
