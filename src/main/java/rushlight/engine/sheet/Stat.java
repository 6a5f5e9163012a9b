package rushlight.engine.sheet;

import com.google.errorprone.annotations.CompileTimeConstant;
import org.jspecify.annotations.Nullable;
import rushlight.engine.api.Answer;
import rushlight.engine.api.Form;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Field;
import rushlight.text.Language;
import rushlight.text.Message;

/**
 * A labelled value on a sheet: a stored field, which can be edited, or something derived.
 *
 * @param key what {@link Form#beside} finds it by
 * @param label empty to use the table's name for the field
 * @param brief the label where room is short, or empty for its first letters
 * @param shown what it reads as, if not as the field's value
 * @param onCard whether it is also on the character's card, or the foe's line
 */
public record Stat(
    String key,
    Message label,
    Message brief,
    @Nullable Field<?> field,
    @Nullable Field<Integer> max,
    @Nullable Message shown,
    Message note,
    boolean onCard) {

  public static Stat of(Field<?> field) {
    return new Stat(
        field.key(), Message.NONE, Message.NONE, field, null, null, Message.NONE, false);
  }

  public static Stat derived(Message label, Object value) {
    return new Stat(
        Language.ENGLISH.text(label),
        label,
        Message.NONE,
        null,
        null,
        Message.of("{}", value),
        Message.NONE,
        false);
  }

  public static Stat derived(Message label, Answer<?> answer) {
    return derived(label, answer.value()).note(answer.why());
  }

  /** With another key, such as that of the save whose button stands beside it. */
  public Stat keyed(String other) {
    return new Stat(other, label, brief, field, max, shown, note, onCard);
  }

  public Stat outOf(Field<Integer> maximum) {
    return new Stat(key, label, brief, field, maximum, shown, note, onCard);
  }

  public Stat shownAs(Object value) {
    return new Stat(key, label, brief, field, max, Message.of("{}", value), note, onCard);
  }

  public Stat brief(@CompileTimeConstant String pattern, Object... args) {
    return brief(Message.of(pattern, args));
  }

  public Stat brief(Message letters) {
    return new Stat(key, label, letters, field, max, shown, note, onCard);
  }

  public Stat note(@CompileTimeConstant String pattern, Object... args) {
    return note(Message.of(pattern, args));
  }

  public Stat note(Message why) {
    return new Stat(key, label, brief, field, max, shown, why, onCard);
  }

  public Stat carded() {
    return new Stat(key, label, brief, field, max, shown, note, true);
  }

  boolean isBlankOn(Entity thing) {
    return field != null
        && shown == null
        && thing.get(field).equals(field.initial())
        && (max == null || thing.get(max) == 0);
  }
}
