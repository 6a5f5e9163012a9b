package rushlight.account;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;

class PasswordsTest {
  @Test
  void aPasswordCostsWhatOwaspRecommendsAndMatchesAtTheCostThatItWasHashedWith() {
    String hash = new Passwords(Passwords.MEMORY_KIB).hash("tallow and rushes");

    assertThat(hash).startsWith("$argon2id$v=19$m=19456,t=2,p=1$");
    assertThat(new Passwords(8).match("tallow and rushes", Optional.of(hash))).isTrue();
    assertThat(new Passwords(8).match("tallow and reeds", Optional.of(hash))).isFalse();
  }
}
