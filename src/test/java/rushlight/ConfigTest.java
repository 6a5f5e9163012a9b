package rushlight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfigTest {
  @Test
  void byDefaultOnlyThisMachineCanConnect() {
    var config = Config.from(Map.of("BASE_URL", " "));
    assertThat(config.localUrl(config.port())).isEqualTo("http://127.0.0.1:7070");
    assertThat(config.dataDir()).isEqualTo(Path.of("data"));
    assertThat(config.baseUrl()).isNull();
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
    "DATABASE_URL, postgres://user:hush@db/rushlight"
  })
  void aBadSettingIsRefusedInOneLineThatNamesIt(String name, String value) {
    assertThatThrownBy(() -> Config.from(Map.of(name, value)))
        .hasMessageStartingWith(name)
        .hasMessageNotContainingAny("\n", "hush");
  }
}
