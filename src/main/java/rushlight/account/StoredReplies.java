package rushlight.account;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import rushlight.storage.Database;
import rushlight.web.Tokens;

/**
 * The replies to each browser's latest forms. A reply is found and decrypted by the whole text of
 * its request, which holds a random key and is not stored, so the database gives no secret away.
 */
record StoredReplies(Database database, InstantSource clock) {
  private static final Duration KEPT_FOR = Duration.ofDays(30);
  private static final int MOST_FOR_A_BROWSER = 20;
  private static final ObjectMapper JSON = new ObjectMapper();

  private record Envelope(String token, StoredReply reply) {}

  /**
   * The reply, if the browser that asks is the one that it went to, with its cookie from before or
   * after. Otherwise another site could sign a visitor in with a form that it had sent itself.
   */
  Optional<StoredReply> find(String request, String token) throws IOException {
    Optional<byte[]> encrypted =
        database.read(
            handle ->
                handle
                    .select("select encrypted from stored_reply where id = ?", idOf(request))
                    .mapTo(byte[].class)
                    .findOne());
    if (encrypted.isEmpty()) {
      return Optional.empty();
    }
    Envelope stored = JSON.readValue(Encryption.open(encrypted.get(), request), Envelope.class);
    return Optional.of(stored.reply)
        .filter(reply -> Tokens.match(stored.token, token) || reply.setsCookieTo(token));
  }

  void store(String request, String token, StoredReply reply) throws IOException {
    byte[] encrypted = Encryption.seal(JSON.writeValueAsBytes(new Envelope(token, reply)), request);
    String id = idOf(request);
    String sender = Tokens.hash("sender " + token);
    long now = clock.millis();
    database.write(
        handle -> {
          handle.execute("delete from stored_reply where stored_at < ?", now - KEPT_FOR.toMillis());
          handle.execute(
              "delete from stored_reply where id in (select id from stored_reply where sender = ? order by stored_at desc offset ? rows)",
              sender,
              MOST_FOR_A_BROWSER - 1);
          return handle.execute(
              "insert into stored_reply (id, sender, stored_at, encrypted) values (?, ?, ?, ?)",
              id,
              sender,
              now,
              encrypted);
        });
  }

  static String idOf(String request) {
    return Tokens.hash("id " + request);
  }
}
