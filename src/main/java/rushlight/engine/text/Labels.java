package rushlight.engine.text;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Field;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The labels of each {@link Labelled} enum, worked out once. */
final class Labels {
  private static final ClassValue<Map<String, String>> BY_NAME =
      new ClassValue<>() {
        @Override
        protected Map<String, String> computeValue(Class<?> type) {
          return Stream.of(type.getFields())
              .filter(Field::isEnumConstant)
              .collect(Collectors.toMap(Field::getName, Labels::read));
        }
      };

  private Labels() {}

  static String of(Labelled constant) {
    return requireNonNull(BY_NAME.get(constant.getClass()).get(constant.name()));
  }

  private static String read(Field constant) {
    Labelled.As given = constant.getAnnotation(Labelled.As.class);
    return given == null
        ? Words.capitalised(constant.getName().toLowerCase(Locale.ROOT).replace('_', ' '))
        : given.value();
  }
}
