package rushlight.campaign;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.UncheckedIOException;
import java.util.Map;
import rushlight.game.Entry;

/** The stored form of things and entries: JSON with a version, and no class names. */
public final class GameJson {
  private static final int VERSION = 1;
  private static final JsonMapper JSON =
      JsonMapper.builder()
          .visibility(PropertyAccessor.IS_GETTER, JsonAutoDetect.Visibility.NONE)
          .build();

  private record StoredThing(int version, Map<String, Object> values) {}

  private record StoredEntry(int version, Entry entry) {}

  private GameJson() {}

  public static String of(Map<String, Object> values) {
    return write(new StoredThing(VERSION, values));
  }

  public static String of(Entry entry) {
    return write(new StoredEntry(VERSION, entry));
  }

  public static Map<String, Object> thing(String json) {
    return read(json, StoredThing.class).values;
  }

  public static Entry entry(String json) {
    return read(json, StoredEntry.class).entry;
  }

  private static String write(Record stored) {
    try {
      return JSON.writeValueAsString(stored);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static <T> T read(String json, Class<T> stored) {
    try {
      return JSON.readValue(json, stored);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }
}
