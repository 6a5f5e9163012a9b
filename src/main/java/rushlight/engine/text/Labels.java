package rushlight.engine.text;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Field;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rushlight.text.Message;

/** The labels of each {@link Labelled} enum, worked out once. */
final class Labels {
  private static final ClassValue<Map<String, Message>> BY_NAME =
      new ClassValue<>() {
        @Override
        protected Map<String, Message> computeValue(Class<?> type) {
          return Stream.of(type.getFields())
              .filter(Field::isEnumConstant)
              .collect(Collectors.toMap(Field::getName, Labels::read));
        }
      };

  private Labels() {}

  static Message of(Labelled constant) {
    return requireNonNull(BY_NAME.get(constant.getClass()).get(constant.name()));
  }

  private static Message read(Field constant) {
    Labelled.As given = constant.getAnnotation(Labelled.As.class);
    String words = constant.getName().toLowerCase(Locale.ROOT).replace('_', ' ');
    String english =
        given == null ? constant.getName().charAt(0) + words.substring(1) : given.value();
    return new Message(Message.Kind.PATTERN, english, List.of());
  }
}
