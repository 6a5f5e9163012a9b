package rushlight.account;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.util.Base64;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.bouncycastle.crypto.generators.Argon2BytesGenerator;
import org.bouncycastle.crypto.params.Argon2Parameters;
import rushlight.web.Problem;
import rushlight.web.Tokens;

/** Argon2id, at the cost that OWASP recommends. */
final class Passwords {
  static final int MEMORY_KIB = 19 * 1024;

  private static final int SHORTEST = 8;
  private static final int LONGEST = 200;
  private static final int PASSES = 2;
  private static final int HASH_BYTES = 32;
  private static final int MOST_WAITING = 16;

  private static final Pattern COSTS_AND_SALT = Pattern.compile("m=(\\d+),t=(\\d+),p=1\\$([^$]+)");

  // Each hash takes its whole memory cost from the heap.
  private final Semaphore permits = new Semaphore(2, true);

  private final int memoryKib;

  /** Tests make hundreds of accounts, and so lower the cost with a system property. */
  Passwords() {
    this(Integer.getInteger("rushlight.test.argon2MemoryKib", MEMORY_KIB));
  }

  Passwords(int memoryKib) {
    this.memoryKib = memoryKib;
  }

  String hash(String password) {
    if (password.length() < SHORTEST || password.length() > LONGEST) {
      throw new Problem(400, "A password needs {} to {} characters.", SHORTEST, LONGEST);
    }
    return withPermit(() -> hash(password, Tokens.secret().getBytes(UTF_8), memoryKib, PASSES));
  }

  /** With no hash this takes just as long, so that timing does not tell which names exist. */
  boolean match(String password, Optional<String> hash) {
    if (hash.isEmpty()) {
      hash(Tokens.secret());
      return false;
    }
    var kept = COSTS_AND_SALT.matcher(hash.get()).results().findFirst().orElseThrow();
    byte[] salt = Base64.getDecoder().decode(kept.group(3));
    String typed =
        withPermit(
            () ->
                hash(
                    password,
                    salt,
                    Integer.parseInt(kept.group(1)),
                    Integer.parseInt(kept.group(2))));
    return MessageDigest.isEqual(typed.getBytes(UTF_8), hash.get().getBytes(UTF_8));
  }

  /** In the PHC string format, which keeps the costs so that they can be raised later. */
  private static String hash(String password, byte[] salt, int memoryKib, int passes) {
    var argon2 = new Argon2BytesGenerator();
    argon2.init(
        new Argon2Parameters.Builder(Argon2Parameters.ARGON2_id)
            .withMemoryAsKB(memoryKib)
            .withIterations(passes)
            .withSalt(salt)
            .build());
    byte[] hash = new byte[HASH_BYTES];
    argon2.generateBytes(password.toCharArray(), hash);
    var base64 = Base64.getEncoder().withoutPadding();
    return String.format(
        Locale.ROOT,
        "$argon2id$v=19$m=%d,t=%d,p=1$%s$%s",
        memoryKib,
        passes,
        base64.encodeToString(salt),
        base64.encodeToString(hash));
  }

  private <T> T withPermit(Supplier<T> hashing) {
    if (permits.getQueueLength() >= MOST_WAITING) {
      throw new Problem(503, "Many people are signing in. Try again in a moment.");
    }
    permits.acquireUninterruptibly();
    try {
      return hashing.get();
    } finally {
      permits.release();
    }
  }
}
