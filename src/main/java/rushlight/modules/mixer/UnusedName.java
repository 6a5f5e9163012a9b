package rushlight.modules.mixer;

import java.util.List;
import rushlight.engine.api.Refusal;
import rushlight.engine.state.Field;
import rushlight.engine.state.Type;
import rushlight.text.Language;
import rushlight.text.Message;

/**
 * A name for a score, which refuses one that another score has.
 *
 * @param usual what the score is called if the name is left empty
 */
record UnusedName(Type<String> text, Message usual, List<Message> taken) implements Type<String> {
  /** The same field without the check, for setting several names at once. */
  static Field<?> unchecked(Field<?> field) {
    return field.type() instanceof UnusedName name
        ? Field.of(field.key(), field.label(), name.text, "")
        : field;
  }

  @Override
  public String widget() {
    return text.widget();
  }

  @Override
  public String parse(String typed, Message label) {
    String name = text.parse(typed, label);
    String called = name.isEmpty() ? Language.ENGLISH.text(usual) : name;
    Refusal.unless(
        taken.stream().map(Language.ENGLISH::text).noneMatch(called::equalsIgnoreCase),
        "Another score is already called “{}”.",
        called);
    return name;
  }
}
