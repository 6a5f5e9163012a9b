package rushlight.campaign;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.JsonRecyclerPools;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.cfg.MutableConfigOverride;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import rushlight.engine.run.Entry;
import rushlight.engine.run.StateDelta;
import rushlight.engine.state.Interner;

/** The stored form of things and entries: JSON with a version, no class names and nothing empty. */
public final class GameJson {
  private static final int VERSION = 2;

  /** Jackson would otherwise keep a set for each of the server's threads. */
  private static final int BUFFERS = 4;

  private static final JsonMapper JSON =
      JsonMapper.builder(
              JsonFactory.builder().recyclerPool(JsonRecyclerPools.newBoundedPool(BUFFERS)).build())
          .addModule(new SimpleModule().addDeserializer(String.class, new SharedText()))
          .addModule(StoredLine.JACKSON)
          .defaultPropertyInclusion(
              JsonInclude.Value.construct(
                  JsonInclude.Include.NON_DEFAULT, JsonInclude.Include.ALWAYS))
          .withConfigOverride(String.class, GameJson::emptyIfAbsent)
          .withConfigOverride(List.class, GameJson::emptyIfAbsent)
          .withConfigOverride(Map.class, GameJson::emptyIfAbsent)
          // Version 1 also listed the things that an entry read and wrote.
          .withConfigOverride(
              StateDelta.class,
              type ->
                  type.setIgnorals(
                      JsonIgnoreProperties.Value.forIgnoredProperties("written", "involved")))
          .visibility(PropertyAccessor.IS_GETTER, JsonAutoDetect.Visibility.NONE)
          .build();

  private record StoredThing(int version, Map<String, Object> values) {}

  private record StoredEntry(int version, Entry entry) {}

  /** The same ids and words come up again and again, and one copy of each is enough. */
  private static final class SharedText extends JsonDeserializer<String> {
    @Override
    public String deserialize(JsonParser json, DeserializationContext context) throws IOException {
      return Interner.of(json.getText());
    }

    @Override
    public String getEmptyValue(DeserializationContext context) {
      return "";
    }
  }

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

  private static void emptyIfAbsent(MutableConfigOverride type) {
    type.setSetterInfo(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY));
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
