package rushlight.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Random and hashed strings that are safe in a URL, a cookie or an HTML id. */
public final class Tokens {
  private static final SecureRandom RANDOM = new SecureRandom();

  private Tokens() {}

  /** Names a thing without telling its age or its number. It is no secret. */
  public static String id() {
    return HexFormat.of().formatHex(random(8));
  }

  public static String secret() {
    return Base64.getUrlEncoder().encodeToString(random(24));
  }

  public static String hash(String text) {
    return hash(text.getBytes(UTF_8));
  }

  public static String hash(byte[] bytes) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Takes the same time however much of the guess is right. */
  public static boolean match(String secret, @Nullable String guess) {
    return guess != null && MessageDigest.isEqual(secret.getBytes(UTF_8), guess.getBytes(UTF_8));
  }

  private static byte[] random(int count) {
    var bytes = new byte[count];
    RANDOM.nextBytes(bytes);
    return bytes;
  }
}
