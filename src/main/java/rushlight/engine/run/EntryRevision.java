package rushlight.engine.run;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rushlight.engine.state.Lists;
import rushlight.engine.state.Viewer;
import rushlight.text.Language;

/** An entry before and after a replay changed it. */
record EntryRevision(Entry was, Entry now) {
  private static final Pattern NUMBER = Pattern.compile("\\d[\\d,]*");

  boolean isDropped() {
    return !now.stands();
  }

  boolean needsNewDie() {
    return now.faces().size() > was.faces().size();
  }

  /** Whether it sets a value by hand, and so hides what the replay did to that value. */
  boolean overrules() {
    return was.order().command().isEdit()
        && !isDropped()
        && !was.effect().equals(now.effect())
        && valuesSet(was).equals(valuesSet(now));
  }

  boolean isReadDifferentlyBy(Viewer by) {
    return was.isSeenBy(by) && (isDropped() || !english(was, by).equals(english(now, by)));
  }

  /** False if only running totals differ, as when "HP 5 → 3" becomes "HP 8 → 6". */
  boolean changesTheResult() {
    return isDropped()
        || needsNewDie()
        || overrules()
        || !wording(was).equals(wording(now))
        || !was.effect().changes().stream().allMatch(this::isRepeated);
  }

  private boolean isRepeated(StateDelta.Change old) {
    return now.effect()
        .changeOf(old.thing())
        .filter(
            fresh ->
                Stream.concat(old.before().keySet().stream(), old.after().keySet().stream())
                    .allMatch(key -> isRepeated(old, fresh, key)))
        .isPresent();
  }

  /** A number may end up elsewhere if it moves as far. Other values show in the wording. */
  private static boolean isRepeated(StateDelta.Change old, StateDelta.Change fresh, String key) {
    return Objects.equals(old.after().get(key), fresh.after().get(key))
        || shift(old, key) == shift(fresh, key);
  }

  private static long shift(StateDelta.Change change, String key) {
    return number(change.after().get(key)) - number(change.before().get(key));
  }

  private static long number(@Nullable Object value) {
    return value instanceof Integer number ? number : 0;
  }

  private static List<Map<String, Object>> valuesSet(Entry entry) {
    return Lists.each(entry.effect().changes(), StateDelta.Change::after);
  }

  /** Lines are compared as rendered, since those stored in format 1 have no patterns. */
  private static List<String> english(Entry entry, Viewer by) {
    return Lists.each(entry.text(by), Language.ENGLISH::text);
  }

  private static List<String> wording(Entry entry) {
    return Lists.each(english(entry, Viewer.SYSTEM), line -> NUMBER.matcher(line).replaceAll("#"));
  }
}
