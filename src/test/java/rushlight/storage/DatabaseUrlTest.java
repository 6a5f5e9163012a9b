package rushlight.storage;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The addresses are numeric, so nothing is looked up, and nothing connects to them. */
class DatabaseUrlTest {
  @ParameterizedTest
  @CsvSource({
    "203.0.113.7:5432/games, true",
    "[2001:db8::7]:5432/games, true",
    "203.0.113.7/games?sslmode=disable, false",
    "203.0.113.7/games?ssl=true, false",
    "203.0.113.7/games?sslrootcert=root.crt, true",
    "127.0.0.1:5432/games, false",
    "172.17.0.2/games, false",
    "[fdaa::3]/games, false"
  })
  void tlsIsRequiredOverTheInternetUnlessTheUrlChooses(String place, boolean required) {
    assertThat(DatabaseUrl.parse("postgres://me:pw@" + place).orElseThrow().needsTls())
        .isEqualTo(required);
  }

  @Test
  void aTimeoutThatIsNoNumberIsRefused() {
    assertThat(DatabaseUrl.parse("postgres://127.0.0.1/games?socketTimeout=soon")).isEmpty();
  }
}
