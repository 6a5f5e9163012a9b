package rushlight.mechanics.monster;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rushlight.engine.api.Inputs;
import rushlight.engine.state.Field;
import rushlight.engine.state.Type;

/** A monster as text, to be carried in a command or stored. Only the server writes one. */
public final class MonsterText {
  private static final String BETWEEN = "\n\n";
  private static final String WITHIN = "\t";

  private MonsterText() {}

  /** A line for each field: its key, then each line of its value. */
  public static String of(Monster monster) {
    StringJoiner text = new StringJoiner("\n");
    MonsterFields.write(
        monster,
        new MonsterFields.Writer() {
          @Override
          public <T> void set(Field<T> field, T value) {
            if (!value.equals(field.initial())) {
              text.add(
                  field.key()
                      + WITHIN
                      + field.type().text(value).replace(WITHIN, " ").replace(Type.BREAK, WITHIN));
            }
          }
        });
    return text.toString();
  }

  public static Monster read(String text) {
    Map<String, String> values = new HashMap<>();
    text.lines()
        .map(line -> line.split(WITHIN, 2))
        .forEach(line -> values.put(line[0], line[1].replace(WITHIN, Type.BREAK)));
    return MonsterFields.read(
        new MonsterFields.Reader() {
          @Override
          public <T> T get(Field<T> field) {
            String value = values.get(field.key());
            return value == null ? field.initial() : field.type().load(stored(field.type(), value));
          }
        });
  }

  public static Inputs attach(Inputs inputs, List<Monster> monsters) {
    return inputs.and(
        Inputs.ATTACHED,
        monsters.stream().map(MonsterText::of).collect(Collectors.joining(BETWEEN)));
  }

  public static List<Monster> attachedTo(Inputs inputs) {
    String text = inputs.get(Inputs.ATTACHED);
    return text.isEmpty()
        ? List.of()
        : Stream.of(text.split(BETWEEN, -1)).map(MonsterText::read).toList();
  }

  /** Unlike what is typed, it is not held to the field's bounds. */
  private static Object stored(Type<?> type, String value) {
    if (type instanceof Type.Many<?> many) {
      return value.lines().map(each -> stored(many.each(), each)).toList();
    }
    if (type instanceof Type.Whole) {
      return Integer.valueOf(value);
    }
    return type instanceof Type.Flag ? Boolean.valueOf(value) : value;
  }
}
