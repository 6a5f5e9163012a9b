package rushlight.storage;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * Rows that every request asks for, kept in memory. Each change raises their topic's revision, and
 * all are forgotten once another server is seen to have raised it. Thread-safe.
 */
public final class RowCache<V> {
  /** How long another server's change can go unnoticed, by all but a page that is being opened. */
  public static final Duration TRUSTED = Duration.ofSeconds(1);

  private final Database database;
  private final String topic;
  private final InstantSource clock;
  private final BiFunction<Handle, String, Optional<V>> load;
  private final AtomicLong revision = new AtomicLong();
  private volatile long checkedAt;
  private volatile long checkedEpoch;
  private volatile Cache<String, @Nullable V> known = blank();

  public RowCache(
      Database database,
      String topic,
      InstantSource clock,
      BiFunction<Handle, String, Optional<V>> load) {
    this.database = database;
    this.topic = topic;
    this.clock = clock;
    this.load = load;
  }

  /** What is not found is not remembered, so made-up keys take no memory. */
  public Optional<V> find(String key) {
    catchUp();
    return Optional.ofNullable(
        known.get(key, same -> database.read(handle -> load.apply(handle, key)).orElse(null)));
  }

  public Stream<V> all() {
    return known.asMap().values().stream();
  }

  /** Makes a change that other servers will notice. The caller then forgets what it changed. */
  public <T> T write(Function<Handle, T> change) {
    var raised = new AtomicLong();
    T result =
        database.write(
            handle -> {
              raised.set(raise(handle));
              return change.apply(handle);
            });
    revision.compareAndSet(raised.get() - 1, raised.get());
    return result;
  }

  public void forget(String key) {
    known.invalidate(key);
  }

  /** Emptying the cache would miss a row that is being loaded, so it is replaced. */
  public void forgetAll() {
    known = blank();
  }

  private void catchUp() {
    long now = clock.millis();
    long epoch = database.cacheEpoch();
    if (epoch != checkedEpoch || Math.abs(now - checkedAt) >= TRUSTED.toMillis()) {
      long stored = database.read(this::stored);
      if (stored != revision.get()) {
        forgetAll();
        revision.set(stored);
      }
      checkedAt = now;
      checkedEpoch = epoch;
    }
  }

  private long raise(Handle handle) {
    if (handle.execute("update topic set revision = revision + 1 where name = ?", topic) == 0) {
      handle.execute("insert into topic (name, revision) values (?, 1)", topic);
    }
    return stored(handle);
  }

  private long stored(Handle handle) {
    return handle
        .select("select revision from topic where name = ?", topic)
        .mapTo(long.class)
        .findOne()
        .orElse(0L);
  }

  private static <V> Cache<String, @Nullable V> blank() {
    return Caffeine.newBuilder()
        .maximumSize(20_000)
        .expireAfterAccess(Duration.ofMinutes(10))
        .build();
  }
}
