package rushlight.engine.sheet;

import org.jspecify.annotations.Nullable;
import rushlight.engine.api.Answer;
import rushlight.engine.api.Form;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Field;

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
    String label,
    String brief,
    @Nullable Field<?> field,
    @Nullable Field<Integer> max,
    @Nullable String shown,
    String note,
    boolean onCard) {

  public static Stat of(Field<?> field) {
    return new Stat(field.key(), "", "", field, null, null, "", false);
  }

  public static Stat derived(String label, Object value) {
    return new Stat(label, label, "", null, null, value.toString(), "", false);
  }

  public static Stat derived(String label, Answer<?> answer) {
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
    return new Stat(key, label, brief, field, max, value.toString(), note, onCard);
  }

  public Stat brief(String letters) {
    return new Stat(key, label, letters, field, max, shown, note, onCard);
  }

  public Stat note(String why) {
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
