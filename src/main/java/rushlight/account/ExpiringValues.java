package rushlight.account;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import rushlight.storage.Database;
import rushlight.web.Tokens;

/**
 * Short-lived values that every server on the database sees. Each is encrypted with its key, which
 * must hold a random secret.
 */
record ExpiringValues<T>(Class<T> type, Duration lifetime, Database database, InstantSource clock) {
  private static final ObjectMapper JSON = new ObjectMapper();

  Optional<T> find(String key) {
    return database.read(handle -> find(handle, key));
  }

  void put(String key, T value) {
    database.write(handle -> put(handle, key, value));
  }

  /** False if the key already has a value. */
  boolean putIfAbsent(String key, T value) {
    return find(key).isEmpty()
        && database.write(handle -> find(handle, key).isEmpty() && put(handle, key, value) > 0);
  }

  /** Of two who take a value at once, only one gets it. */
  Optional<T> take(String key) {
    return database.write(
        handle -> {
          Optional<T> value = find(handle, key);
          handle.execute("delete from expiring_value where id = ?", idOf(key));
          return value;
        });
  }

  private Optional<T> find(Handle handle, String key) {
    return handle
        .select(
            "select encrypted from expiring_value where id = ? and expires_at > ?",
            idOf(key),
            clock.millis())
        .mapTo(byte[].class)
        .findOne()
        .map(encrypted -> decrypt(encrypted, key));
  }

  private int put(Handle handle, String key, T value) {
    handle.execute("delete from expiring_value where expires_at <= ?", clock.millis());
    handle.execute("delete from expiring_value where id = ?", idOf(key));
    return handle.execute(
        "insert into expiring_value (id, expires_at, encrypted) values (?, ?, ?)",
        idOf(key),
        clock.millis() + lifetime.toMillis(),
        encrypt(value, key));
  }

  private byte[] encrypt(T value, String key) {
    try {
      return Encryption.seal(JSON.writeValueAsBytes(value), key);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private T decrypt(byte[] encrypted, String key) {
    try {
      return JSON.readValue(Encryption.open(encrypted, key), type);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private String idOf(String key) {
    return Tokens.hash(type.getSimpleName() + " " + key);
  }
}
