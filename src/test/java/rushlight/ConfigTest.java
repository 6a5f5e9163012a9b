package rushlight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rushlight.storage.DatabaseUrl;

class ConfigTest {
  @Test
  void byDefaultOnlyThisMachineCanConnect() {
    var config = Config.from(Map.of("BASE_URL", " "));
    assertThat(config.localUrl(config.port())).isEqualTo("http://127.0.0.1:7070");
    assertThat(config.dataDir()).isEqualTo(Path.of("data"));
    assertThat(config.baseUrl()).isNull();
  }

  @Test
  void aDatabaseUrlIsReadAsHostsGiveIt() {
    var url =
        Config.from(
                Map.of(
                    "DATABASE_URL",
                    "postgres://u1:p%40ss+w:rd@db_1.internal:5433/d8?sslmode=require"))
            .store()
            .url();
    assertThat(url)
        .isEqualTo(new DatabaseUrl("db_1.internal:5433/d8", "?sslmode=require", "u1", "p@ss+w:rd"));
    assertThat(url).hasToString("PostgreSQL at db_1.internal:5433/d8");
  }

  @Test
  void aHostThatWipesItsDiskNeedsADatabaseOrAVolume() {
    assertThatThrownBy(() -> Config.from(Map.of("DYNO", "web.1")))
        .hasMessageContainingAll("Heroku", "DATABASE_URL");
    assertThat(
            Config.from(Map.of("DYNO", "web.1", "DATABASE_URL", "postgresql://db/game"))
                .wipesDisk())
        .isTrue();
    assertThat(Config.from(Map.of("DYNO", "web.1", "DISK", "kept")).wipesDisk()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "PORT, seventy",
    "PORT, 70000",
    "PORT, -1",
    "HOST, [nonsense]",
    "DATA_DIR, pom.xml",
    "DATA_DIR, a;b",
    "BASE_URL, table.example.org",
    "BASE_URL, https://example.org/table",
    "DATABASE_URL, mysql://user:hush@db/rushlight",
    "DATABASE_URL, postgres://user:hush%@db/rushlight",
    "DISK, perhaps",
    "TRUSTED_PROXIES, proxy.example.org",
    "TRUSTED_PROXIES, 10.0.0.0/99"
  })
  void aBadSettingIsRefusedInOneLineThatNamesIt(String name, String value) {
    assertThatThrownBy(() -> Config.from(Map.of(name, value)))
        .hasMessageStartingWith(name)
        .hasMessageNotContainingAny("\n", "hush");
  }
}
