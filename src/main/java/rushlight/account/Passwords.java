package rushlight.account;

import com.password4j.Argon2Function;
import com.password4j.types.Argon2;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import rushlight.web.Problem;
import rushlight.web.Tokens;

/** Argon2id, at the cost that OWASP recommends. */
final class Passwords {
  private static final int SHORTEST = 8;
  private static final int LONGEST = 200;
  private static final int MEMORY_KIB = 19 * 1024;
  private static final int MOST_WAITING = 16;

  // Each hash takes its whole memory cost from the heap.
  private final Semaphore turns = new Semaphore(2, true);

  String hash(String password) {
    if (password.length() < SHORTEST || password.length() > LONGEST) {
      throw new Problem(400, "A password needs " + SHORTEST + " to " + LONGEST + " characters.");
    }
    return inTurn(() -> argon2().hash(password, Tokens.secret()).getResult());
  }

  /** With no hash this takes just as long, so that timing does not tell which names exist. */
  boolean match(String password, Optional<String> hash) {
    if (hash.isEmpty()) {
      hash(Tokens.secret());
      return false;
    }
    return inTurn(() -> Argon2Function.getInstanceFromHash(hash.get()).check(password, hash.get()));
  }

  private static Argon2Function argon2() {
    return Argon2Function.getInstance(MEMORY_KIB, 2, 1, 32, Argon2.ID);
  }

  private <T> T inTurn(Supplier<T> hashing) {
    if (turns.getQueueLength() >= MOST_WAITING) {
      throw new Problem(503, "Many people are signing in. Try again in a moment.");
    }
    turns.acquireUninterruptibly();
    try {
      return hashing.get();
    } finally {
      turns.release();
    }
  }
}
