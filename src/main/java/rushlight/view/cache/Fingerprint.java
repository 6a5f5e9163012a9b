package rushlight.view.cache;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rushlight.text.Message;

/**
 * Sums up plain values, and records and lists of them, in 64 bits. That is enough to tell whether a
 * view has changed without keeping it. It is no signature, so nothing secret may hang on it alone.
 */
public final class Fingerprint {
  private static final long MIX = 0x9E3779B97F4A7C15L;

  private static final ClassValue<Field[]> COMPONENTS =
      new ClassValue<>() {
        @Override
        protected Field[] computeValue(Class<?> type) {
          return Stream.of(type.getDeclaredFields())
              .filter(field -> !Modifier.isStatic(field.getModifiers()))
              .filter(Field::trySetAccessible)
              .toArray(Field[]::new);
        }
      };

  private Fingerprint() {}

  public static long of(Object... values) {
    return with(MIX, Arrays.asList(values));
  }

  public static long and(long print, long value) {
    long mixed = (print ^ value) * MIX;
    return mixed ^ (mixed >>> 29);
  }

  private static long with(long print, @Nullable Object value) {
    if (value instanceof String text) {
      return withText(print, text);
    }
    if (value instanceof Message message) {
      return with(
          withText(and(print, message.kind().name().hashCode()), message.text()), message.parts());
    }
    if (value instanceof Record view) {
      return withComponents(print, view);
    }
    if (value == null) {
      return and(print, -1);
    }
    if (value instanceof Boolean || value instanceof Integer) {
      return and(print, value.hashCode());
    }
    if (value instanceof List<?> members) {
      long sum = and(print, members.size());
      for (int i = 0; i < members.size(); i++) {
        sum = with(sum, members.get(i));
      }
      return sum;
    }
    if (value instanceof Long || value instanceof Enum) {
      return withText(print, value.toString());
    }
    throw new IllegalArgumentException("A view cannot hold a " + value.getClass());
  }

  private static long withText(long print, String text) {
    int length = text.length();
    long sum = and(print, length);
    for (int i = 0; i < length; i++) {
      sum = and(sum, text.charAt(i));
    }
    return sum;
  }

  private static long withComponents(long print, Record view) {
    try {
      long sum = print;
      for (Field component : COMPONENTS.get(view.getClass())) {
        sum = with(sum, component.get(view));
      }
      return sum;
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
