package rushlight.limits;

import java.util.concurrent.atomic.AtomicLong;

/** The heap that is taken by what slow browsers have yet to read. Thread-safe. */
public final class UnsentBytes {
  private final AtomicLong total = new AtomicLong();
  private final long most;

  public UnsentBytes(long most) {
    this.most = most;
  }

  /** Counts them in any case, and says whether they fit. A message that is alone always does. */
  public boolean add(long bytes) {
    long others = total.getAndAdd(bytes);
    return others == 0 || others + bytes <= most;
  }

  public void remove(long bytes) {
    total.addAndGet(-bytes);
  }
}
