package rushlight.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LruCacheTest {
  private final LruCache<String, String> words = new LruCache<>(10, String::length);

  @Test
  void whatWasUsedLongestAgoMakesRoom() {
    Stream.of("rope", "lamp", "rope", "pole").forEach(word -> words.get(word, () -> word));

    assertThat(words.get("rope", () -> "new")).isEqualTo("rope");
    assertThat(words.get("lamp", () -> "new")).isEqualTo("new");
  }

  @Test
  void whatIsTooLargeToKeepIsStillGiven() {
    assertThat(words.get("pole", () -> "a ten-foot pole")).isEqualTo("a ten-foot pole");
    assertThat(words.get("pole", () -> "new")).isEqualTo("new");
  }
}
