package rushlight.limits;

import com.google.errorprone.annotations.CompileTimeConstant;
import io.javalin.http.Context;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import rushlight.text.Message;
import rushlight.web.Completion;
import rushlight.web.Problem;

/** Limits the requests under way at once for each key. Each holds a thread, so none may queue. */
public final class ConcurrencyLimit {
  private final Map<String, Integer> underWay = new ConcurrentHashMap<>();
  private final long most;
  private final Message refusal;

  public ConcurrencyLimit(long most, @CompileTimeConstant String refusal) {
    this.most = most;
    this.refusal = Message.of(refusal);
  }

  /** Counts the request until its reply has gone, however it ends, or refuses it. */
  public void admit(Context ctx, String key) {
    enter(key);
    Completion.after(ctx, () -> leave(key));
  }

  /** Counts some work while it runs, or refuses it. */
  public <T> T during(String key, Supplier<T> work) {
    enter(key);
    try {
      return work.get();
    } finally {
      leave(key);
    }
  }

  private void enter(String key) {
    underWay.compute(
        key,
        (same, count) -> {
          if (count != null && count >= most) {
            throw new Problem(429, "{} Try again in a moment.", refusal);
          }
          return count == null ? 1 : count + 1;
        });
  }

  private void leave(String key) {
    underWay.computeIfPresent(key, (same, count) -> count == 1 ? null : count - 1);
  }
}
